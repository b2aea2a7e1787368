/** @file
 * Trigonometry that gives the same bits on every target, as the C library's does not. Angles are
 * in radians. Finite input never gives NaN, NaN gives NaN, and nothing sets errno. */
#ifndef M4X_TRIG_H
#define M4X_TRIG_H

#include "detail/compiler.h"

/** The float nearest to pi. */
#define M4X_PI 3.14159265358979f

M4X_BEGIN_C

/** The sine and the cosine of one angle. */
typedef struct m4x_sine_cosine {
    float sine;   /**< As from m4x_sin(). */
    float cosine; /**< As from m4x_cos(). */
} m4x_sine_cosine;

/** The sine of any finite angle; NaN for an infinite one. Error: 1 ULP. */
M4X_API float m4x_sin(float angle);

/** The cosine of any finite angle; NaN for an infinite one. Error: 1 ULP. */
M4X_API float m4x_cos(float angle);

/** The bits of m4x_sin() and m4x_cos(), sooner than from two calls. */
M4X_API m4x_sine_cosine m4x_sincos(float angle);

/** The tangent, which is finite for every finite angle; NaN for an infinite one. Error: 1 ULP. */
M4X_API float m4x_tan(float angle);

/** The angle from -pi/2 to pi/2 whose sine is `x`, clamped to -1..1. Error: 1 ULP. */
M4X_API float m4x_asin(float x);

/** The angle from 0 to pi whose cosine is `x`, clamped to -1..1, as a dot product of unit vectors
 * needs. Error: 1 ULP. */
M4X_API float m4x_acos(float x);

/** The angle from -pi to pi between the X axis and the point (x, y). Zeros and infinities give what
 * C's atan2 does, so (0, 0) gives 0. Error: 1 ULP. */
M4X_API float m4x_atan2(float y, float x);

/** `degrees` in radians. Error: 2 ULP. */
M4X_INLINE float m4x_radians(float degrees);

/** `radians` in degrees. Error: 2 ULP. */
M4X_INLINE float m4x_degrees(float radians);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/trig.h"
#endif

#endif
