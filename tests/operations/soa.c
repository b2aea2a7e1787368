#include "operation.h"

const operation soa_operations[] = {{0}};
