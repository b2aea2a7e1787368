/* Frustum culling with one volume per lane. mat4x/inline/frustum.h has the arithmetic. */
#ifndef M4X_SRC_KERNELS_CULL_H
#define M4X_SRC_KERNELS_CULL_H

#include "../memory/compact.h"
#include "volumes.h"

#include <mat4x/bounds.h>

/* A frustum made ready for many volumes. */
typedef struct culler {
    m4x_fw planes[6][4];
    const m4x_fw *inmost[6][3]; /* the fields that make up the point to test against each plane */
} culler;

/* One bit for each lane whose volume is culled. */
M4X_FORCE_INLINE uint32_t find_outside(volume_kind kind, const culler *c, const m4x_fw *fields) {
    const m4x_fw least = kind == BOXES ? m4x_fw_aabb_floor(fields) : m4x_fw_sphere_floor(fields);
    m4x_fw distance = least; /* if that is NaN, the comparison is false anyway */
    M4X_UNROLL
    for (size_t i = 0; i < 6; i++) {
        const m4x_fw *const *const point = c->inmost[i];
        distance = lower_of(m4x_fw_plane_distance(c->planes[i], *point[0], *point[1], *point[2]),
                            distance);
    }
    return m4x_mw_bits(m4x_fw_less(distance, least));
}

M4X_FORCE_INLINE size_t cull(volume_kind kind, uint32_t *visible, const m4x_frustum *frustum,
                             const float *volumes, size_t first, size_t count) {
    m4x_fw fields[BOXES];
    culler c;
    M4X_UNROLL
    for (size_t i = 0; i < 6; i++) {
        const float *const plane = (const float *)(frustum->planes + i);
        M4X_UNROLL
        for (size_t axis = 0; axis < 3; axis++) {
            const m4x_fw component = m4x_fw_splat(plane[axis]);
            c.planes[i][axis] = kind == BOXES ? m4x_fw_never_zero(component) : component;
            /* Hidden, or Clang chooses the side again for each block. */
            const size_t side = kind == BOXES ? opaque(plane[axis] < -M4X_TINY_LENGTH ? 0 : 3) : 0;
            c.inmost[i][axis] = fields + axis + side;
        }
        c.planes[i][3] = m4x_fw_splat(plane[3]);
    }
    size_t found = 0;
    for (size_t done = 0; done < count; done += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, done, count);
        load_fields(fields, volumes + kind * (first + done), kind, run);
        found += store_indices(visible + found, (uint32_t)(first + done),
                               ~find_outside(kind, &c, fields), run);
    }
    return found;
}

static size_t cull_aabbs(uint32_t *visible, const m4x_frustum *frustum, const float *volumes,
                         size_t first, size_t count) {
    return cull(BOXES, visible, frustum, volumes, first, count);
}

static size_t cull_spheres(uint32_t *visible, const m4x_frustum *frustum, const float *volumes,
                           size_t first, size_t count) {
    return cull(SPHERES, visible, frustum, volumes, first, count);
}

#define CULL_KERNELS .cull_aabbs = cull_aabbs, .cull_spheres = cull_spheres

#endif
