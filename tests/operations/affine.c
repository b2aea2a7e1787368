#include "operation.h"

const operation affine_operations[] = {{0}};
