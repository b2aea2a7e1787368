/* Every single-value function, without its m4x_ prefix. */
#ifndef TESTS_CALLERS_FUNCTIONS_H
#define TESTS_CALLERS_FUNCTIONS_H

#include "functions/affine.h"
#include "functions/bounds.h"
#include "functions/camera.h"
#include "functions/doubles.h"
#include "functions/gpu.h"
#include "functions/mat4.h"
#include "functions/quat.h"
#include "functions/transform.h"
#include "functions/trig.h"
#include "functions/vec.h"

/* clang-format off */
#define SINGLE_VALUE_FUNCTIONS(X) \
    MAT4_FUNCTIONS(X) TRIG_FUNCTIONS(X) VEC_FUNCTIONS(X) QUAT_FUNCTIONS(X) TRANSFORM_FUNCTIONS(X) \
    AFFINE_FUNCTIONS(X) CAMERA_FUNCTIONS(X) GPU_FUNCTIONS(X) BOUNDS_FUNCTIONS(X) DOUBLES_FUNCTIONS(X)
/* clang-format on */

#endif
