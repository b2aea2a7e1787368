/* The array entry points of mat4x/doubles.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/doubles.h>

M4X_FORCE_INLINE m4x_status upload(m4x_relative_kernel *kernel, size_t size, void *out,
                                   size_t stride, const m4x_dvec3 *origin, const m4x_dmat4 *in,
                                   size_t in_count, const uint32_t *indices, size_t count) {
    m4x_status status = check_strided(out, &stride, size, sizeof(float), count);
    if (status == M4X_OK) {
        size_t packed = 0;
        status = check_strided(in, &packed, sizeof *in, _Alignof(m4x_dmat4), count);
    }
    if (status == M4X_OK) {
        status = check_indices(indices, count, in_count);
    }
    if (status == M4X_OK) {
        kernel(out, stride / sizeof(float), origin, in, indices, count);
    }
    return status;
}

m4x_status m4x_upload_relative_mat4s(void *out, size_t out_stride, m4x_dvec3 origin,
                                     const m4x_dmat4 *in, size_t in_count, const uint32_t *indices,
                                     size_t count) {
    return upload(active_backend()->doubles.relative_mat4s, sizeof(m4x_mat4), out, out_stride,
                  &origin, in, in_count, indices, count);
}

m4x_status m4x_upload_relative_affines(void *out, size_t out_stride, m4x_dvec3 origin,
                                       const m4x_dmat4 *in, size_t in_count,
                                       const uint32_t *indices, size_t count) {
    return upload(active_backend()->doubles.relative_affines, sizeof(m4x_affine), out, out_stride,
                  &origin, in, in_count, indices, count);
}
