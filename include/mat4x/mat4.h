/** @file
 * Single 4x4 matrices. In the error bounds, u is 2^-24 and |a| holds the magnitudes of a's
 * entries; docs/conventions.md says how to read them. */
#ifndef M4X_MAT4_H
#define M4X_MAT4_H

#include "types.h"

M4X_BEGIN_C

/** The identity matrix. */
M4X_INLINE m4x_mat4 m4x_mat4_identity(void);

/** `a * b`, which applies `b` first. Error: 4u |a| |b|. */
M4X_INLINE m4x_mat4 m4x_mat4_mul(m4x_mat4 a, m4x_mat4 b);

/** `a * transpose(b)`. Error: 4u |a| transpose(|b|). */
M4X_INLINE m4x_mat4 m4x_mat4_mul_transposed(m4x_mat4 a, m4x_mat4 b);

/** `m` with rows and columns exchanged. Exact. */
M4X_INLINE m4x_mat4 m4x_mat4_transpose(m4x_mat4 m);

/** The determinant. Error: 8u times the sum of the magnitudes of its 24 terms.
 * One too large for a float is an infinity of the right sign, never NaN. Its size does not tell
 * whether `m` is invertible: m4x_mat4_inverse() does. */
M4X_CHECKED float m4x_mat4_determinant(m4x_mat4 m);

/** Writes the inverse of `m` to `*out` and returns true. Writes all zeros and returns false if
 * `m` is singular, is not finite, or has an inverse too large for floats.
 *
 * Singular means that rounding the entries to float could have made it so. Scaling a row or a
 * column does not change that, so neither units nor distance from the origin matter.
 *
 * Error, for the true inverse x: 32u (|x| |m| |x| + k |x|), where the condition number k is the
 * trace of |x| |m|. It is about 4 for a translation, rotation and scale, and 1/u at singular. */
M4X_CHECKED bool m4x_mat4_inverse(m4x_mat4 *out, m4x_mat4 m);

/** The inverse of a matrix that is known to be well conditioned, such as a translation, rotation
 * and scale with factors from 1e-4 to 1e8. The error is then that of m4x_mat4_inverse(). Other
 * input may give an inaccurate result, infinities or NaN. */
M4X_INLINE m4x_mat4 m4x_mat4_inverse_unchecked(m4x_mat4 m);

/** `m * v`. Error: 4u |m| |v|. */
M4X_INLINE m4x_vec4 m4x_mat4_transform(m4x_mat4 m, m4x_vec4 v);

/** x, y and z of `m * (p, 1)`, with no divide. Error: as m4x_mat4_transform(). */
M4X_INLINE m4x_vec3 m4x_mat4_transform_point(m4x_mat4 m, m4x_vec3 p);

/** x, y and z of `m * (d, 0)`: the translation is ignored. Error: as m4x_mat4_transform(). */
M4X_INLINE m4x_vec3 m4x_mat4_transform_direction(m4x_mat4 m, m4x_vec3 d);

/** x, y and z of `m * (p, 1)`, divided by its w. A w of 0, as for a point level with the eye, is
 * taken as 2^-64: the result is then far outside the view, not NaN.
 * Error: that of m4x_mat4_transform() in both operands of a correctly rounded division. */
M4X_INLINE m4x_vec3 m4x_mat4_project_point(m4x_mat4 m, m4x_vec3 p);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/mat4.h"
#include "inline/mat4_inverse.h"
#endif

#endif
