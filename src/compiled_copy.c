/* Every single-value function as an ordinary symbol; mat4x/detail/compiler.h says who calls them.
 */
#define M4X_EMIT_COMPILED_COPY
#include "library.h"

#include <mat4x/mat4x.h>
