/** @file
 * Arrays of transforms, written straight into a mapped GPU buffer. The destination is never read,
 * which would be very slow in write-combined memory, and each element is written once. */
#ifndef M4X_UPLOAD_H
#define M4X_UPLOAD_H

#include "gpu.h"

M4X_BEGIN_C

/** m4x_gpu_write_mat4() for `count` transforms: the i-th is `in[indices[i]]`, or `in[i]` if
 * `indices` is null. `in` has `in_count` elements, and an index may come more than once.
 *
 * `stride` is the distance in bytes from one output to the next: a multiple of 4, or 0 for
 * m4x_gpu_layout_size(). Bytes in between are left alone, so that several calls can fill the fields
 * of one struct. Without `indices`, `out` may be `in` if its stride is no wider than an input; no
 * other overlap is allowed. Pointers may be null when `count` is 0.
 * Returns M4X_OK, or the cause with nothing written. */
M4X_API m4x_status m4x_upload_mat4s(void *out, size_t stride, m4x_gpu_layout layout,
                                    const m4x_mat4 *in, size_t in_count, const uint32_t *indices,
                                    size_t count);

/** m4x_upload_mat4s() for affine transforms, such as those of m4x_hierarchy_update(). */
M4X_API m4x_status m4x_upload_affines(void *out, size_t stride, m4x_gpu_layout layout,
                                      const m4x_affine *in, size_t in_count,
                                      const uint32_t *indices, size_t count);

M4X_END_C

#endif
