/* The entry points of mat4x/mat4_array.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/mat4_array.h>

void m4x_mat4_mul_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    active_backend()->mat4.mul(out, a, b, count);
}

void m4x_mat4_premul_array(m4x_mat4 *out, m4x_mat4 a, const m4x_mat4 *b, size_t count) {
    const m4x_mat4_kernels *const kernels = &active_backend()->mat4;
    const size_t head = floats_before_line(out, 16 * count) / 4;
    if (head == 0) {
        kernels->premul(out, &a, b, count);
        return;
    }
    /* Each column of a product depends on one column of `b`. */
    kernels->transform_vec4s(out->m, 4, &a, b->m, 4, head);
    kernels->transform_vec4s((float *)out + 4 * head, 4, &a, (const float *)b + 4 * head, 4,
                             4 * count - head);
}

void m4x_mat4_postmul_array(m4x_mat4 *out, const m4x_mat4 *a, m4x_mat4 b, size_t count) {
    active_backend()->mat4.postmul(out, a, &b, count);
}

void m4x_mat4_mul_transposed_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b,
                                   size_t count) {
    active_backend()->mat4.mul_transposed(out, a, b, count);
}

void m4x_mat4_transpose_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    active_backend()->mat4.transpose(out, in, count);
}

void m4x_mat4_determinant_array(float *out, const m4x_mat4 *in, size_t count) {
    active_backend()->mat4.determinant(out, in, count);
}

size_t m4x_mat4_inverse_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    return active_backend()->mat4.inverse(out, in, count);
}

M4X_FORCE_INLINE m4x_status run_stream(m4x_stream_kernel *kernel, size_t size, void *out,
                                       size_t out_stride, const m4x_mat4 *m, const void *in,
                                       size_t in_stride, size_t count) {
    m4x_status status = check_strided(out, &out_stride, size, sizeof(float), count);
    if (status == M4X_OK) {
        status = check_strided(in, &in_stride, size, sizeof(float), count);
    }
    if (!M4X_LIKELY(status == M4X_OK && count > 0)) {
        return status;
    }
    if (!M4X_LIKELY(out != in) && out_stride > in_stride) {
        return M4X_ERROR_IN_PLACE_STRIDES;
    }
    kernel(out, out_stride / sizeof(float), m, in, in_stride / sizeof(float), count);
    return M4X_OK;
}

m4x_status m4x_mat4_transform_points(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                     size_t in_stride, size_t count) {
    return run_stream(active_backend()->mat4.transform_points, sizeof(m4x_vec3), out, out_stride,
                      &m, in, in_stride, count);
}

m4x_status m4x_mat4_transform_directions(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                         size_t in_stride, size_t count) {
    return run_stream(active_backend()->mat4.transform_directions, sizeof(m4x_vec3), out,
                      out_stride, &m, in, in_stride, count);
}

m4x_status m4x_mat4_project_points(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                   size_t in_stride, size_t count) {
    return run_stream(active_backend()->mat4.project_points, sizeof(m4x_vec3), out, out_stride, &m,
                      in, in_stride, count);
}

m4x_status m4x_mat4_transform_vec4s(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                    size_t in_stride, size_t count) {
    return run_stream(active_backend()->mat4.transform_vec4s, sizeof(m4x_vec4), out, out_stride, &m,
                      in, in_stride, count);
}
