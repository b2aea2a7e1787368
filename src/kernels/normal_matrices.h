/* Normal matrices with one per lane. An input has `width` floats: 12 for an m4x_affine and 16 for
 * an m4x_mat4. */
#ifndef M4X_SRC_KERNELS_NORMAL_MATRICES_H
#define M4X_SRC_KERNELS_NORMAL_MATRICES_H

#include "../memory/gather.h"
#include "../numbers.h"
#include "affine_inverse.h"

#include <mat4x/gpu.h>

M4X_FORCE_INLINE void swap_registers(m4x_fw *a, m4x_fw *b) {
    const m4x_fw old = *a;
    *a = *b;
    *b = old;
}

/* The nine entries for the M4X_LANES transforms that `picks` names. False if one is too hard for
 * floats. */
M4X_FORCE_INLINE bool find_normal_lanes(m4x_fw *out, const float *in, size_t width,
                                        const uint32_t *picks) {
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
    const m4x_mw accurate = invert_affine_lanes(inverse, a);
    M4X_UNROLL
    for (size_t i = 0; i < 9; i++) {
        out[i] = inverse[i + i / 3];
    }
    return m4x_mw_all(accurate);
}

M4X_FORCE_INLINE void write_normal_lanes(float *out, size_t stride, const m4x_fw *entries,
                                         size_t count) {
    m4x_affine packed[M4X_LANES];
    m4x_fw padded[12];
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        padded[i] = i % 4 == 3 ? m4x_fw_splat(0.0f) : entries[i - i / 4];
    }
    M4X_UNROLL
    for (size_t i = 0; i < 12 * M4X_LANES; i += FLOATS_PER_LINE) {
        prefetch_ahead(floats_after(out, i));
    }
    store_fields(stride == 12 ? out : (float *)packed, padded, 12, count);
    for (size_t i = 0; i < count && stride != 12; i++) {
        *(m4x_affine *)(out + i * stride) = packed[i];
    }
}

M4X_FORCE_INLINE m4x_upload_kernel *narrower_upload(size_t width, m4x_gpu_layout layout) {
    return (width == 16 ? narrower()->upload.mat4s : narrower()->upload.affines)[layout];
}

static M4X_NOINLINE void write_leftover_normals(float *out, size_t stride, const float *in,
                                                size_t width, const uint32_t *picks, size_t count) {
    if (HAS_NARROWER) {
        narrower_upload(width, M4X_GPU_NORMAL_MATRIX)(out, stride, in, picks, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const float *const item = in + width * picks[i];
        *(m4x_gpu_mat3 *)(out + i * stride) =
            m4x_affine_normal_matrix(width == 12 ? *(const m4x_affine *)item
                                                 : m4x_affine_from_mat4(*(const m4x_mat4 *)item));
    }
}

/* Many NEON cores run in order, and gain nothing from batches. */
enum { NORMALS_AT_ONCE = M4X_ISA == M4X_ISA_NEON ? M4X_LANES : 64 };

/* Returns a bit for each run of M4X_LANES that it could do. */
M4X_FORCE_INLINE uint32_t find_normals(m4x_fw (*entries)[9], const float *in, size_t width,
                                       const uint32_t *picks, size_t count) {
    uint32_t found = 0, padded[M4X_LANES];
    M4X_NO_UNROLL
    for (size_t first = 0; first < count; first += M4X_LANES, entries++, picks += M4X_LANES) {
        const size_t run = lanes_in_run(first, count, FEW_ITEMS);
        if (run < M4X_LANES) {
            for (size_t i = 0; i < M4X_LANES; i++) {
                padded[i] = picks[i < run ? i : 0];
            }
            picks = padded;
        }
        found |= (uint32_t)find_normal_lanes(*entries, in, width, picks) << first / M4X_LANES;
    }
    return found;
}

/* Finding and writing are loops of their own: short loop bodies overlap in the CPU, where one long
 * one would wait for its own division. */
static M4X_NOINLINE void write_normals(float *out, size_t stride, const float *in, size_t width,
                                       const uint32_t *indices, size_t count) {
    static const uint32_t in_order[64] = {
        0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
        44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63};
    for (size_t start = 0; start < count; start += NORMALS_AT_ONCE) {
        const size_t some = lesser(count - start, NORMALS_AT_ONCE);
        const float *const from = indices ? in : in + start * width;
        const uint32_t *const picks = indices ? indices + start : in_order;
        m4x_fw entries[NORMALS_AT_ONCE / M4X_LANES][9];
        const uint32_t found = find_normals(entries, from, width, picks, worth_lanes(some));
        M4X_NO_UNROLL
        for (size_t first = 0; first < some; first += M4X_LANES) {
            float *const to = out + (start + first) * stride;
            if (M4X_LIKELY(found >> first / M4X_LANES & 1)) {
                write_normal_lanes(to, stride, entries[first / M4X_LANES],
                                   lanes_in_run(first, some, FEW_ITEMS));
            } else {
                write_leftover_normals(to, stride, from, width, picks + first,
                                       lesser(some - first, M4X_LANES));
            }
        }
    }
}

#endif
