#include "operation.h"

const operation transform_operations[] = {{0}};
