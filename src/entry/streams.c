/* The entry points that apply one matrix to a stream of vectors. */
#include "../dispatch.h"

#include "../numbers.h"
#include "arguments.h"

#include <mat4x/affine.h>
#include <mat4x/mat4_array.h>

M4X_FORCE_INLINE m4x_status run_stream(const m4x_stream_ways *ways, size_t size, void *out,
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
    const size_t widest = greater(out_stride, in_stride);
    const bool is_dense = count >= SHORTEST_DENSE_STREAM &&
                          widest <= WIDEST_DENSE_STRIDE * sizeof(float) && ways->dense;
    m4x_stream_kernel *const kernel = widest == size ? ways->packed
                                      : is_dense     ? ways->dense
                                                     : ways->strided;
    kernel(out, out_stride / sizeof(float), m, in, in_stride / sizeof(float), count);
    return M4X_OK;
}

M4X_FORCE_INLINE void drop_translation(m4x_mat4 *m) {
    m4x_f4_store(m->m + 12, m4x_f4_splat(-0.0f));
}

m4x_status m4x_mat4_transform_points(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                     size_t in_stride, size_t count) {
    return run_stream(&active_backend()->streams.points, sizeof(m4x_vec3), out, out_stride, &m, in,
                      in_stride, count);
}

m4x_status m4x_mat4_transform_directions(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                         size_t in_stride, size_t count) {
    drop_translation(&m);
    return run_stream(&active_backend()->streams.directions, sizeof(m4x_vec3), out, out_stride, &m,
                      in, in_stride, count);
}

m4x_status m4x_mat4_project_points(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                   size_t in_stride, size_t count) {
    return run_stream(&active_backend()->streams.projections, sizeof(m4x_vec3), out, out_stride, &m,
                      in, in_stride, count);
}

m4x_status m4x_mat4_transform_vec4s(void *out, size_t out_stride, m4x_mat4 m, const void *in,
                                    size_t in_stride, size_t count) {
    return run_stream(&active_backend()->streams.vec4s, sizeof(m4x_vec4), out, out_stride, &m, in,
                      in_stride, count);
}

m4x_status m4x_affine_transform_points(void *out, size_t out_stride, m4x_affine a, const void *in,
                                       size_t in_stride, size_t count) {
    const m4x_mat4 m = m4x_mat4_from_affine(a);
    return run_stream(&active_backend()->streams.points, sizeof(m4x_vec3), out, out_stride, &m, in,
                      in_stride, count);
}

m4x_status m4x_affine_transform_directions(void *out, size_t out_stride, m4x_affine a,
                                           const void *in, size_t in_stride, size_t count) {
    m4x_mat4 m = m4x_mat4_from_affine(a);
    drop_translation(&m);
    return run_stream(&active_backend()->streams.directions, sizeof(m4x_vec3), out, out_stride, &m,
                      in, in_stride, count);
}
