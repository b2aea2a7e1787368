#include "operation.h"

const operation doubles_operations[] = {{0}};
