/** @file
 * Arrays of matrices and streams of vectors, on the best instruction set that the CPU has.
 *
 * Each call does to `count` elements what the single-value function of mat4.h does to one, with
 * the same error bound. An output may be the very array of an input of its type, but must not
 * overlap one in any other way. Pointers may be null when `count` is 0. */
#ifndef M4X_MAT4_ARRAY_H
#define M4X_MAT4_ARRAY_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** `out[i] = a[i] * b[i]`. */
M4X_API void m4x_mat4_mul_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count);

/** `out[i] = a * b[i]`, such as a view-projection times world matrices. */
M4X_API void m4x_mat4_premul_array(m4x_mat4 *out, m4x_mat4 a, const m4x_mat4 *b, size_t count);

/** `out[i] = a[i] * b`. */
M4X_API void m4x_mat4_postmul_array(m4x_mat4 *out, const m4x_mat4 *a, m4x_mat4 b, size_t count);

/** `out[i] = a[i] * transpose(b[i])`. */
M4X_API void m4x_mat4_mul_transposed_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b,
                                           size_t count);

/** `out[i] = transpose(in[i])`. */
M4X_API void m4x_mat4_transpose_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count);

/** `out[i] = determinant(in[i])`. */
M4X_API void m4x_mat4_determinant_array(float *out, const m4x_mat4 *in, size_t count);

/** `out[i] = inverse(in[i])`, or all zeros where m4x_mat4_inverse() would fail.
 * Returns how many failed; they do not affect the others. */
M4X_API size_t m4x_mat4_inverse_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count);

/** m4x_mat4_transform_point() on a stream of three floats each.
 *
 * A stride is the distance in bytes from one element to the next: a multiple of 4, or 0 for packed
 * elements, which is fastest. Bytes between elements are neither read nor written, so the streams
 * may be attributes of one interleaved buffer. `out` may be `in` if its stride is no wider.
 * Returns M4X_OK, or the cause with nothing written. */
M4X_API m4x_status m4x_mat4_transform_points(void *out, size_t out_stride, m4x_mat4 m,
                                             const void *in, size_t in_stride, size_t count);

/** m4x_mat4_transform_direction() on a stream; otherwise as m4x_mat4_transform_points(). */
M4X_API m4x_status m4x_mat4_transform_directions(void *out, size_t out_stride, m4x_mat4 m,
                                                 const void *in, size_t in_stride, size_t count);

/** m4x_mat4_project_point() on a stream; otherwise as m4x_mat4_transform_points(). */
M4X_API m4x_status m4x_mat4_project_points(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                           size_t in_stride, size_t count);

/** m4x_mat4_transform() on a stream of four floats each; otherwise as
 * m4x_mat4_transform_points(). */
M4X_API m4x_status m4x_mat4_transform_vec4s(void *out, size_t out_stride, m4x_mat4 m,
                                            const void *in, size_t in_stride, size_t count);

M4X_END_C

#endif
