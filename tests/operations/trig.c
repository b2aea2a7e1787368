#include "operation.h"

const operation trig_operations[] = {{0}};
