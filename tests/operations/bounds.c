#include "operation.h"

const operation bounds_operations[] = {{0}};
