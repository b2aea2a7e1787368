#include "operation.h"

const operation quat_operations[] = {{0}};
