/* The entry points of mat4x/upload.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/upload.h>

_Static_assert(LAYOUT_COUNT == M4X_GPU_NORMAL_MATRIX + 1, "each layout needs a kernel");

M4X_FORCE_INLINE m4x_status run_upload(m4x_upload_kernel *const *kernels, size_t in_size, void *out,
                                       size_t stride, m4x_gpu_layout layout, const void *in,
                                       size_t in_count, const uint32_t *indices, size_t count) {
    const size_t size = m4x_gpu_layout_size(layout);
    m4x_status status = M4X_LIKELY(size > 0)
                            ? check_strided(out, &stride, size, sizeof(float), count)
                            : M4X_ERROR_UNKNOWN_ENUM;
    if (status == M4X_OK) {
        status = check_strided(in, &in_size, in_size, sizeof(float), count);
    }
    if (status == M4X_OK) {
        status = check_indices(indices, count, in_count);
    }
    if (!M4X_LIKELY(status == M4X_OK && count > 0)) {
        return status;
    }
    if (!M4X_LIKELY(out != in) && stride > in_size) {
        return M4X_ERROR_IN_PLACE_STRIDES;
    }
    kernels[layout](out, stride / sizeof(float), in, indices, count);
    return M4X_OK;
}

m4x_status m4x_upload_mat4s(void *out, size_t stride, m4x_gpu_layout layout, const m4x_mat4 *in,
                            size_t in_count, const uint32_t *indices, size_t count) {
    return run_upload(active_backend()->upload.mat4s, sizeof *in, out, stride, layout, in, in_count,
                      indices, count);
}

m4x_status m4x_upload_affines(void *out, size_t stride, m4x_gpu_layout layout, const m4x_affine *in,
                              size_t in_count, const uint32_t *indices, size_t count) {
    return run_upload(active_backend()->upload.affines, sizeof *in, out, stride, layout, in,
                      in_count, indices, count);
}
