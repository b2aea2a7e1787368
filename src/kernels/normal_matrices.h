/* Normal matrices with one per lane. An input has `width` floats: 12 for an m4x_affine and 16 for
 * an m4x_mat4. */
#ifndef M4X_SRC_KERNELS_NORMAL_MATRICES_H
#define M4X_SRC_KERNELS_NORMAL_MATRICES_H

#include "../memory/gather.h"
#include "affine_inverse.h"

#include <mat4x/gpu.h>

M4X_FORCE_INLINE void swap_registers(m4x_fw *a, m4x_fw *b) {
    const m4x_fw old = *a;
    *a = *b;
    *b = old;
}

/* Does the M4X_LANES transforms that `picks` names, or none if one is too hard for floats. It
 * writes the first `count` of them, packed. */
M4X_FORCE_INLINE bool write_normal_lanes(float *out, const float *in, size_t width,
                                         const uint32_t *picks, size_t count) {
    m4x_fw a[12], inverse[12];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const float *items[M4X_GROUPS];
        M4X_UNROLL
        for (size_t group = 0; group < M4X_GROUPS; group++) {
            items[group] = in + width * picks[4 * group + i];
            prefetch_ahead(items[group]);
        }
        M4X_UNROLL
        for (size_t part = 0; part < 3; part++) {
            a[4 * part + i] = gather_groups(items, 4 * part);
        }
    }
    M4X_UNROLL
    for (size_t part = 0; part < 3; part++) {
        transpose_in_groups(a + 4 * part, a + 4 * part);
        a[4 * part + 3] = m4x_fw_splat(0.0f);
    }
    if (width == 16) { /* those were columns */
        swap_registers(a + 1, a + 4);
        swap_registers(a + 2, a + 8);
        swap_registers(a + 6, a + 9);
    }
    if (!M4X_LIKELY(m4x_mw_all(invert_affine_lanes(inverse, a)))) {
        return false;
    }
    inverse[3] = inverse[7] = inverse[11] = m4x_fw_splat(0.0f);
    store_fields(out, inverse, 12, count);
    return true;
}

static M4X_NOINLINE void write_normals_singly(float *out, size_t stride, const float *in,
                                              size_t width, const uint32_t *picks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float *const item = in + width * picks[i];
        *(m4x_gpu_mat3 *)(out + i * stride) =
            m4x_affine_normal_matrix(width == 12 ? *(const m4x_affine *)item
                                                 : m4x_affine_from_mat4(*(const m4x_mat4 *)item));
    }
}

static M4X_NOINLINE void write_normals(float *out, size_t stride, const float *in, size_t width,
                                       const uint32_t *indices, size_t count) {
    static const uint32_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, count);
        float *const to = out + first * stride;
        const float *const from = indices ? in : in + first * width;
        const uint32_t *picks = indices ? indices + first : in_order;
        uint32_t padded[M4X_LANES];
        m4x_affine packed[M4X_LANES];
        const bool in_lanes = run > FEW_ITEMS;
        if (in_lanes && run < M4X_LANES) {
            for (size_t i = 0; i < M4X_LANES; i++) {
                padded[i] = picks[i < run ? i : 0];
            }
            picks = padded;
        }
        if (!in_lanes || !write_normal_lanes(stride == 12 ? to : (float *)packed, from, width,
                                             picks, lanes_in_run(first, count, FEW_ITEMS))) {
            write_normals_singly(to, stride, from, width, picks, run);
        } else if (stride != 12) {
            for (size_t i = 0; i < run; i++) {
                *(m4x_affine *)(to + i * stride) = packed[i];
            }
        }
    }
}

#endif
