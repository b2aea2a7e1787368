/** @file
 * Large worlds: positions and transforms in double precision, and their narrowing to float
 * relative to a nearby origin, usually the camera. docs/large-worlds.md shows how they fit
 * together.
 *
 * In the error bounds, u is 2^-24 as elsewhere and e is 2^-53. */
#ifndef M4X_DOUBLES_H
#define M4X_DOUBLES_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** `v` in double precision. Exact. */
M4X_INLINE m4x_dvec3 m4x_dvec3_from_vec3(m4x_vec3 v);

/** `p - origin`, subtracted in double and then rounded to float. Error: (u + e) |p - origin|. */
M4X_INLINE m4x_vec3 m4x_dvec3_relative(m4x_dvec3 p, m4x_dvec3 origin);

/** `a + b`. Correctly rounded. */
M4X_INLINE m4x_dvec3 m4x_dvec3_add(m4x_dvec3 a, m4x_dvec3 b);

/** `a - b`. Correctly rounded. */
M4X_INLINE m4x_dvec3 m4x_dvec3_sub(m4x_dvec3 a, m4x_dvec3 b);

/** `v * factor`. Correctly rounded. */
M4X_INLINE m4x_dvec3 m4x_dvec3_scale(m4x_dvec3 v, double factor);

/** `a + (b - a) * t`. Error: 2e (|result| + 2 |t| |b - a|). */
M4X_INLINE m4x_dvec3 m4x_dvec3_lerp(m4x_dvec3 a, m4x_dvec3 b, double t);

/** The dot product. Error: 4e dot(|a|, |b|). */
M4X_INLINE double m4x_dvec3_dot(m4x_dvec3 a, m4x_dvec3 b);

/** The length. Error: 4e times the result, for a length of 0 or from 1e-150 to 1e150. */
M4X_INLINE double m4x_dvec3_length(m4x_dvec3 v);

/** The length of `a - b`. Error: 5e times the result, in the range of m4x_dvec3_length(). */
M4X_INLINE double m4x_dvec3_distance(m4x_dvec3 a, m4x_dvec3 b);

/** The identity matrix. */
M4X_INLINE m4x_dmat4 m4x_dmat4_identity(void);

/** The matrix that moves points by `offset`. Exact. */
M4X_INLINE m4x_dmat4 m4x_dmat4_translation(m4x_dvec3 offset);

/** `m` in double precision. Exact. */
M4X_INLINE m4x_dmat4 m4x_dmat4_from_mat4(m4x_mat4 m);

/** `m` in double precision with `origin` added to its translation: the reverse of
 * m4x_dmat4_relative(). It places a float rotation and scale anywhere. Correctly rounded. */
M4X_INLINE m4x_dmat4 m4x_dmat4_from_relative(m4x_mat4 m, m4x_dvec3 origin);

/** `a * b`, which applies `b` first. Error: 4e |a| |b|. */
M4X_INLINE m4x_dmat4 m4x_dmat4_mul(m4x_dmat4 a, m4x_dmat4 b);

/** x, y and z of `m * (p, 1)`, with no divide. Error: 4e |m| |(p, 1)|. */
M4X_INLINE m4x_dvec3 m4x_dmat4_transform_point(m4x_dmat4 m, m4x_dvec3 p);

/** x, y and z of `m * (d, 0)`: the translation is ignored. Error: 4e |m| |(d, 0)|. */
M4X_INLINE m4x_dvec3 m4x_dmat4_transform_direction(m4x_dmat4 m, m4x_dvec3 d);

/** m4x_mat4_inverse() with double in place of float, and e in place of u in its error bound:
 * false and all zeros if `m` is singular, is not finite, or has an inverse too large for doubles.
 *
 * Any units and any distance from the origin work. Underflow sets the only limits: once the
 * largest entry of each row and column is scaled to 1, a determinant below 1e-270 counts as
 * singular, and a product of entries below 1e-290 may lose digits. */
M4X_INLINE bool m4x_dmat4_inverse(m4x_dmat4 *out, m4x_dmat4 m);

/** `m` rounded to float. An entry beyond the range of float becomes an infinity. */
M4X_INLINE m4x_mat4 m4x_mat4_from_dmat4(m4x_dmat4 m);

/** `m` with `origin` subtracted from its translation in double, and then rounded to float. For a
 * bottom row of (0, 0, 0, 1), that is `m` in a world whose origin has moved there.
 * Error: u + e times each entry of the result. */
M4X_INLINE m4x_mat4 m4x_dmat4_relative(m4x_dmat4 m, m4x_dvec3 origin);

/** The top three rows of m4x_dmat4_relative(). */
M4X_INLINE m4x_affine m4x_dmat4_relative_affine(m4x_dmat4 m, m4x_dvec3 origin);

/** `out[i] = m4x_dmat4_relative(in[indices[i]], origin)` for `count` items, where null `indices`
 * stand for 0, 1, 2, ... and `in` has `in_count` items.
 *
 * `out_stride` is in bytes: a multiple of 4, or 0 for packed. `out` is never read and its gaps are
 * left alone, so it may be write-combined GPU memory. It must not overlap `in` or `indices`.
 * Returns M4X_OK, or the cause with nothing written. */
M4X_API m4x_status m4x_upload_relative_mat4s(void *out, size_t out_stride, m4x_dvec3 origin,
                                             const m4x_dmat4 *in, size_t in_count,
                                             const uint32_t *indices, size_t count);

/** m4x_dmat4_relative_affine() on an array; otherwise as m4x_upload_relative_mat4s(). */
M4X_API m4x_status m4x_upload_relative_affines(void *out, size_t out_stride, m4x_dvec3 origin,
                                               const m4x_dmat4 *in, size_t in_count,
                                               const uint32_t *indices, size_t count);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/doubles.h"
#endif

#endif
