#include "operation.h"

const operation gpu_operations[] = {{0}};
