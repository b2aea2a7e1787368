/* The part of trig.h that is worth inlining. */
#ifndef M4X_INLINE_TRIG_H
#define M4X_INLINE_TRIG_H

#include "../detail/f1.h"
#include "../trig.h"

M4X_INLINE float m4x_radians(float degrees) { return m4x_f1_mul(degrees, 0.0174532925f); }

M4X_INLINE float m4x_degrees(float radians) { return m4x_f1_mul(radians, 57.2957795f); }

#endif
