/* The kernels behind mat4x/bounds.h. */
#ifndef M4X_SRC_ENTRY_BOUNDS_H
#define M4X_SRC_ENTRY_BOUNDS_H

#include <mat4x/types.h>

/* A matrix has `width` floats: 12 for an m4x_affine and 16 for an m4x_mat4. */
typedef void m4x_volume_kernel(float *out, const float *m, size_t width, const float *in,
                               size_t count);

typedef size_t m4x_cull_kernel(uint32_t *visible, const m4x_frustum *frustum, const float *volumes,
                               size_t first, size_t count);

typedef struct m4x_bounds_kernels {
    void (*from_points)(m4x_aabb *out, const float *points, size_t stride,
                        size_t count); /* the stride is in floats */
    m4x_volume_kernel *transform_aabbs, *transform_spheres;
    m4x_cull_kernel *cull_aabbs, *cull_spheres;
} m4x_bounds_kernels;

#endif
