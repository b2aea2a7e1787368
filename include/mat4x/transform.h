/** @file
 * Building a 4x4 matrix from translation, rotation and scale, and taking one apart. In the error
 * bounds, u is 2^-24. */
#ifndef M4X_TRANSFORM_H
#define M4X_TRANSFORM_H

#include "types.h"

M4X_BEGIN_C

/** Moves points by `offset`. Exact. */
M4X_INLINE m4x_mat4 m4x_mat4_translation(m4x_vec3 offset);

/** Scales each axis by its factor. Exact. */
M4X_INLINE m4x_mat4 m4x_mat4_scaling(m4x_vec3 factors);

/** Turns by `angle` about `axis`, anticlockwise as seen from its tip in right-handed axes. The axis
 * may have any length; a zero axis gives the identity. Error: 24u in each entry. */
M4X_INLINE m4x_mat4 m4x_mat4_rotation(m4x_vec3 axis, float angle);

/** Turns y towards z. Error: that of m4x_sincos(). */
M4X_INLINE m4x_mat4 m4x_mat4_rotation_x(float angle);

/** Turns z towards x. Error: that of m4x_sincos(). */
M4X_INLINE m4x_mat4 m4x_mat4_rotation_y(float angle);

/** Turns x towards y. Error: that of m4x_sincos(). */
M4X_INLINE m4x_mat4 m4x_mat4_rotation_z(float angle);

/** A row of `m`, counted from 0; zeros if `row` is above 3. */
M4X_INLINE m4x_vec4 m4x_mat4_row(m4x_mat4 m, size_t row);

/** A column of `m`, counted from 0; zeros if `column` is above 3. */
M4X_INLINE m4x_vec4 m4x_mat4_column(m4x_mat4 m, size_t column);

/** `m` with a row replaced by `v`; unchanged if `row` is above 3. */
M4X_INLINE m4x_mat4 m4x_mat4_with_row(m4x_mat4 m, size_t row, m4x_vec4 v);

/** `m` with a column replaced by `v`; unchanged if `column` is above 3. */
M4X_INLINE m4x_mat4 m4x_mat4_with_column(m4x_mat4 m, size_t column, m4x_vec4 v);

/** The matrix whose rows lie one after another in the 16 floats at `rows`. */
M4X_INLINE m4x_mat4 m4x_mat4_from_row_major(const float *rows);

/** Writes the rows of `m` one after another to the 16 floats at `rows`. */
M4X_INLINE void m4x_mat4_to_row_major(float *rows, m4x_mat4 m);

/** Translation * rotation * scale. The rotation must have unit length.
 * Error: 6u times its scale in each of the first three columns. */
M4X_INLINE m4x_mat4 m4x_mat4_from_trs(m4x_trs trs);

/** `out[i] = m4x_mat4_from_trs(in[i])`, under the rules of mat4_array.h. */
M4X_API void m4x_mat4_from_trs_array(m4x_mat4 *out, const m4x_trs *in, size_t count);

/** Writes to `*out` the translation, unit rotation and scale that make up `m`, in any units. A
 * mirror becomes a negative x scale. An axis of zero scale gets a direction that suits the others.
 *
 * Returns false if `m` has shear (a cosine above 2^-13 between two columns) or perspective (a
 * bottom row other than (0, 0, 0, 1), give or take 2^-13 in the 1). `*out` is then the
 * least-squares fit to the top three rows. If `m` or its scale is not finite, it is the identity.
 *
 * Error, without shear: 16u in the rotation, and 8u relative in the scale. */
M4X_CHECKED bool m4x_mat4_decompose(m4x_trs *out, m4x_mat4 m);

/** The inverse of a rotation and translation. Wrong for any other matrix: with scale, use
 * m4x_mat4_inverse() or m4x_affine_inverse(). The rotation is exact, and the translation's error
 * is 4u |transpose(rotation)| |translation|. */
M4X_INLINE m4x_mat4 m4x_mat4_inverse_rigid(m4x_mat4 m);

/** The unit normal, after the top left 3x3 of `m`, of a surface whose normal was `n`. It still
 * points outward if `m` mirrors. `m` and `n` may have any scale.
 *
 * If a zero scale squeezes the surface to a line or a point, the result is the direction of
 * `m * (n, 0)`, or failing that of `n`. A zero `n` stays zero.
 *
 * Error: 16u for a translation, rotation and scale. Shear divides that by the volume that the
 * columns span at unit length. */
M4X_CHECKED m4x_vec3 m4x_mat4_transform_normal(m4x_mat4 m, m4x_vec3 n);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/transform.h"
#endif

#endif
