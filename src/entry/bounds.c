/* The entry points of mat4x/bounds.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/bounds.h>

m4x_status m4x_aabb_from_points(m4x_aabb *out, const void *points, size_t stride, size_t count) {
    const m4x_status status =
        out ? check_strided(points, &stride, sizeof(m4x_vec3), sizeof(float), count)
            : M4X_ERROR_NULL_POINTER;
    if (status == M4X_OK) {
        active_backend()->bounds.from_points(out, points, stride / sizeof(float), count);
    }
    return status;
}

void m4x_mat4_transform_aabb_array(m4x_aabb *out, const m4x_mat4 *m, const m4x_aabb *in,
                                   size_t count) {
    active_backend()->bounds.transform_aabbs((float *)out, (const float *)m, 16, (const float *)in,
                                             count);
}

void m4x_affine_transform_aabb_array(m4x_aabb *out, const m4x_affine *m, const m4x_aabb *in,
                                     size_t count) {
    active_backend()->bounds.transform_aabbs((float *)out, (const float *)m, 12, (const float *)in,
                                             count);
}

void m4x_mat4_transform_sphere_array(m4x_sphere *out, const m4x_mat4 *m, const m4x_sphere *in,
                                     size_t count) {
    active_backend()->bounds.transform_spheres((float *)out, (const float *)m, 16,
                                               (const float *)in, count);
}

void m4x_affine_transform_sphere_array(m4x_sphere *out, const m4x_affine *m, const m4x_sphere *in,
                                       size_t count) {
    active_backend()->bounds.transform_spheres((float *)out, (const float *)m, 12,
                                               (const float *)in, count);
}

size_t m4x_cull_aabbs(uint32_t *visible, const m4x_frustum *frustum, const m4x_aabb *boxes,
                      size_t first, size_t count) {
    return count > 0 ? active_backend()->bounds.cull_aabbs(visible, frustum, (const float *)boxes,
                                                           first, count)
                     : 0;
}

size_t m4x_cull_spheres(uint32_t *visible, const m4x_frustum *frustum, const m4x_sphere *spheres,
                        size_t first, size_t count) {
    return count > 0 ? active_backend()->bounds.cull_spheres(visible, frustum,
                                                             (const float *)spheres, first, count)
                     : 0;
}
