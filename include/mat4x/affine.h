/** @file
 * Affine transforms in 48 bytes, singly and in arrays. Each function does what its namesake in
 * mat4.h, mat4_array.h or transform.h does to the same matrix, under the same rules and with the
 * same error bound, but spends nothing on the bottom row. */
#ifndef M4X_AFFINE_H
#define M4X_AFFINE_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** The identity transform. */
M4X_INLINE m4x_affine m4x_affine_identity(void);

/** The top three rows of `m`; the bottom row is ignored. Exact. */
M4X_INLINE m4x_affine m4x_affine_from_mat4(m4x_mat4 m);

/** `a` above the row (0, 0, 0, 1). Exact. */
M4X_INLINE m4x_mat4 m4x_mat4_from_affine(m4x_affine a);

/** As m4x_mat4_from_trs(). */
M4X_INLINE m4x_affine m4x_affine_from_trs(m4x_trs trs);

/** `a * b`, which applies `b` first. Error: 4u |a| |b|. */
M4X_INLINE m4x_affine m4x_affine_mul(m4x_affine a, m4x_affine b);

/** `a * b`, such as a view-projection times a world transform. Error: 4u |a| |b|. */
M4X_INLINE m4x_mat4 m4x_mat4_mul_affine(m4x_mat4 a, m4x_affine b);

/** Writes the inverse of `a`, which may scale and shear, to `*out` and returns true. Writes all
 * zeros and returns false where m4x_mat4_inverse() would. */
M4X_CHECKED bool m4x_affine_inverse(m4x_affine *out, m4x_affine a);

/** As m4x_mat4_inverse_unchecked(): for a transform that is known to be well conditioned. */
M4X_INLINE m4x_affine m4x_affine_inverse_unchecked(m4x_affine a);

/** `a * (p, 1)`. Error: 4u |a| |(p, 1)|. */
M4X_INLINE m4x_vec3 m4x_affine_transform_point(m4x_affine a, m4x_vec3 p);

/** `a * (d, 0)`: the translation is ignored. Error: 4u |a| |(d, 0)|. */
M4X_INLINE m4x_vec3 m4x_affine_transform_direction(m4x_affine a, m4x_vec3 d);

/** As m4x_mat4_transform_normal(): of unit length, and pointing outward. */
M4X_INLINE m4x_vec3 m4x_affine_transform_normal(m4x_affine a, m4x_vec3 n);

/** `out[i] = m4x_affine_from_trs(in[i])`. */
M4X_API void m4x_affine_from_trs_array(m4x_affine *out, const m4x_trs *in, size_t count);

/** `out[i] = a[i] * b[i]`. */
M4X_API void m4x_affine_mul_array(m4x_affine *out, const m4x_affine *a, const m4x_affine *b,
                                  size_t count);

/** `out[i] = a * b[i]`. */
M4X_API void m4x_affine_premul_array(m4x_affine *out, m4x_affine a, const m4x_affine *b,
                                     size_t count);

/** `out[i] = inverse(in[i])`, or all zeros where m4x_affine_inverse() would fail.
 * Returns how many failed; they do not affect the others. */
M4X_API size_t m4x_affine_inverse_array(m4x_affine *out, const m4x_affine *in, size_t count);

/** m4x_affine_transform_point() on a stream; otherwise as m4x_mat4_transform_points(). */
M4X_API m4x_status m4x_affine_transform_points(void *out, size_t out_stride, m4x_affine a,
                                               const void *in, size_t in_stride, size_t count);

/** m4x_affine_transform_direction() on a stream; otherwise as m4x_mat4_transform_points(). */
M4X_API m4x_status m4x_affine_transform_directions(void *out, size_t out_stride, m4x_affine a,
                                                   const void *in, size_t in_stride, size_t count);

/** `out[i] = a * in[indices[i]]`, such as a view-projection times the world transforms that a cull
 * left. Null `indices` stand for 0, 1, 2, ... `in` has `in_count` elements, and must not overlap
 * `out`. Returns M4X_OK, or the cause with nothing written. */
M4X_API m4x_status m4x_mat4_premul_affine_array(m4x_mat4 *out, m4x_mat4 a, const m4x_affine *in,
                                                size_t in_count, const uint32_t *indices,
                                                size_t count);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/affine.h"
#endif

#endif
