#include "operation.h"

const operation vec_operations[] = {{0}};
