#include "operation.h"

const operation pose_operations[] = {{0}};
