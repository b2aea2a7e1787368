/* Transforms in GPU layouts. Plain layouts go one transform across the registers, and normal
 * matrices one per lane. An input has `width` floats: 12 for an m4x_affine and 16 for an m4x_mat4.
 */
#ifndef M4X_SRC_KERNELS_UPLOAD_H
#define M4X_SRC_KERNELS_UPLOAD_H

#include "../memory/affines.h"
#include "../memory/gather.h"
#include "affine_inverse.h"

#include <mat4x/gpu.h>

/* The transforms that a call reads. */
typedef struct upload_source {
    const float *items;
    size_t width;
    const uint32_t *indices;
} upload_source;

M4X_FORCE_INLINE const float *source_item(upload_source in, size_t i) {
    return in.items + in.width * (in.indices ? in.indices[i] : i);
}

/* The floats of `m` where `kept` has a 1, and those of the identity elsewhere. */
M4X_FORCE_INLINE m4x_fw keep_or_identity(m4x_fw m, const float *kept, size_t at) {
    static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    return m4x_fw_select(m4x_fw_less(m4x_fw_splat(0.0f), m4x_fw_load(kept + at)), m,
                         m4x_fw_load(identity + at));
}

/* m4x_gpu_write_mat4() or m4x_gpu_write_affine(), in the widest registers. */
M4X_FORCE_INLINE void write_plain(float *out, m4x_gpu_layout layout, const float *in,
                                  size_t width) {
    static const float top_rows[16] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    static const float no_padding[16] = {1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0};
    const bool by_rows = layout == M4X_GPU_MAT4_ROW_MAJOR || layout == M4X_GPU_3X4;
    const bool whole = m4x_gpu_layout_size(layout) == sizeof(m4x_mat4);
    m4x_fw m[M4X_MAT4_REGISTERS];
    if (width == 16 && (whole || by_rows)) {
        m4x_fw_load_mat4(m, (const m4x_mat4 *)in);
    } else {
        const size_t last = M4X_MAT4_REGISTERS - 1;
        m[last] = m4x_fw_splat(0.0f);
        load_affine(m, (const m4x_affine *)in);
        m[last] = whole ? keep_or_identity(m[last], top_rows, last * M4X_LANES) : m[last];
    }
    if (by_rows == (width == 16)) {
        m4x_fw_transpose_mat4(m);
    }
    M4X_UNROLL
    for (size_t i = 0; i < AFFINE_REGISTERS; i++) {
        m[i] = layout == M4X_GPU_MAT3 ? keep_or_identity(m[i], no_padding, i * M4X_LANES) : m[i];
    }
    if (whole) {
        m4x_fw_store_mat4((m4x_mat4 *)out, m);
    } else {
        store_affine((m4x_affine *)out, m);
    }
}

M4X_FORCE_INLINE void write_all_plain(float *out, size_t stride, m4x_gpu_layout layout,
                                      upload_source in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        write_plain(out + i * stride, layout, source_item(in, i), in.width);
    }
}

/* Does M4X_LANES transforms from `first` on, or none if one is too hard for floats. */
M4X_FORCE_INLINE bool write_normal_lanes(float *out, size_t stride, upload_source in,
                                         size_t first) {
    m4x_fw v[3][4], a[12], inverse[12];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const float *items[M4X_GROUPS];
        M4X_UNROLL
        for (size_t group = 0; group < M4X_GROUPS; group++) {
            items[group] = source_item(in, first + i * M4X_GROUPS + group);
        }
        M4X_UNROLL
        for (size_t part = 0; part < 3; part++) {
            v[part][i] = gather_groups(items, 4 * part);
        }
    }
    M4X_UNROLL
    for (size_t part = 0; part < 3; part++) {
        transpose_in_groups(v[part], v[part]);
    }
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        a[i] = i % 4 == 3 ? m4x_fw_splat(0.0f) : in.width == 12 ? v[i / 4][i % 4] : v[i % 4][i / 4];
    }
    if (!M4X_LIKELY(m4x_mw_all(invert_affine_lanes(inverse, a)))) {
        return false;
    }
    M4X_UNROLL
    for (size_t part = 0; part < 3; part++) {
        inverse[4 * part + 3] = m4x_fw_splat(0.0f);
        transpose_in_groups(v[part], inverse + 4 * part);
    }
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        store_groups(out + (first + i / 3 * M4X_GROUPS) * stride + 4 * (i % 3), stride, 4,
                     M4X_GROUPS, v[i % 3][i / 3]);
    }
    return true;
}

static void write_normals_singly(float *out, size_t stride, upload_source in, size_t first,
                                 size_t end) {
    for (size_t i = first; i < end; i++) {
        const float *const item = source_item(in, i);
        *(m4x_gpu_mat3 *)(out + i * stride) = m4x_affine_normal_matrix(
            in.width == 12 ? *(const m4x_affine *)item
                           : m4x_affine_from_mat4(*(const m4x_mat4 *)item));
    }
}

M4X_FORCE_INLINE void write_normals(float *out, size_t stride, upload_source in, size_t count) {
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, count);
        if (run < M4X_LANES || !write_normal_lanes(out, stride, in, first)) {
            write_normals_singly(out, stride, in, first, first + run);
        }
    }
}

M4X_FORCE_INLINE void upload(float *out, size_t stride, int layout, upload_source in,
                             size_t count) {
    if (layout == M4X_GPU_MAT4) {
        write_all_plain(out, stride, M4X_GPU_MAT4, in, count);
    } else if (layout == M4X_GPU_MAT4_ROW_MAJOR) {
        write_all_plain(out, stride, M4X_GPU_MAT4_ROW_MAJOR, in, count);
    } else if (layout == M4X_GPU_3X4) {
        write_all_plain(out, stride, M4X_GPU_3X4, in, count);
    } else if (layout == M4X_GPU_MAT3) {
        write_all_plain(out, stride, M4X_GPU_MAT3, in, count);
    } else {
        write_normals(out, stride, in, count);
    }
}

static void upload_mat4s(float *out, size_t stride, int layout, const float *in,
                         const uint32_t *indices, size_t count) {
    upload(out, stride, layout, (upload_source){in, 16, indices}, count);
}

static void upload_affines(float *out, size_t stride, int layout, const float *in,
                           const uint32_t *indices, size_t count) {
    upload(out, stride, layout, (upload_source){in, 12, indices}, count);
}

#define UPLOAD_KERNELS .mat4s = upload_mat4s, .affines = upload_affines

#endif
