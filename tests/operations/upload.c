#include "operation.h"

const operation upload_operations[] = {{0}};
