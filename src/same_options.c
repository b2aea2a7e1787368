#include "library.h"

#include <mat4x/detail/same_options.h>

void M4X_OPTIONS_SYMBOL(void) {}
