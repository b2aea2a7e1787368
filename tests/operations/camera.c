#include "operation.h"

const operation camera_operations[] = {{0}};
