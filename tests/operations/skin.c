#include "operation.h"

const operation skin_operations[] = {{0}};
