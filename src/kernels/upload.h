/* Transforms in GPU layouts, with one across the registers. An input has `width` floats: 12 for an
 * m4x_affine and 16 for an m4x_mat4. */
#ifndef M4X_SRC_KERNELS_UPLOAD_H
#define M4X_SRC_KERNELS_UPLOAD_H

#include "../memory/affines.h"
#include "../memory/gather.h"
#include "normal_matrices.h"

#include <mat4x/gpu.h>

/* Register number `index` of a mat3, with zeros for padding. */
M4X_FORCE_INLINE m4x_fw with_padding(m4x_fw m, size_t index) {
    static const float kept[16] = {1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0};
    const m4x_fw zero = m4x_fw_splat(0.0f);
    return m4x_fw_select(m4x_fw_less(zero, m4x_fw_load(kept + index * M4X_LANES)), m, zero);
}

M4X_FORCE_INLINE bool needs_transpose(m4x_gpu_layout layout, size_t width) {
    return (layout == M4X_GPU_MAT4_ROW_MAJOR || layout == M4X_GPU_3X4) == (width == 16);
}

/* Loads as much of a transform as the layout needs. Only a mat3 is made ready to store. */
M4X_FORCE_INLINE void load_for_layout(m4x_fw *m, m4x_gpu_layout layout, const float *in,
                                      size_t width) {
    if (width == 16 && layout != M4X_GPU_MAT3) {
        m4x_fw_load_mat4(m, (const m4x_mat4 *)in);
    } else if (m4x_gpu_layout_size(layout) == sizeof(m4x_mat4)) {
        load_four_rows(m, (const m4x_affine *)in);
    } else {
        m[M4X_MAT4_REGISTERS - 1] = m4x_fw_splat(0.0f);
        load_affine(m, (const m4x_affine *)in);
    }
    if (layout == M4X_GPU_MAT3) {
        if (needs_transpose(layout, width)) {
            m4x_fw_transpose_mat4(m);
        }
        M4X_UNROLL
        for (size_t i = 0; i < AFFINE_REGISTERS; i++) {
            m[i] = with_padding(m[i], i);
        }
    }
}

/* m4x_gpu_write_mat4() or m4x_gpu_write_affine(), for one transform or BATCH_TRANSFORMS. */
M4X_FORCE_INLINE void write_plain(float *out, size_t stride, m4x_gpu_layout layout, item_list in,
                                  size_t first, size_t count) {
    const float *items[BATCH_TRANSFORMS];
    m4x_fw m[BATCH_TRANSFORMS * M4X_MAT4_REGISTERS];
    find_items(items, in, first, count);
    const bool transposes = layout != M4X_GPU_MAT3 && needs_transpose(layout, in.width);
    const bool on_loading = transposes && LOADS_TRANSPOSED && in.width == 16;
    M4X_UNROLL
    for (size_t i = 0; i < count; i++) {
        if (on_loading) {
            load_transposed(m + i * M4X_MAT4_REGISTERS, items[i]);
        } else {
            load_for_layout(m + i * M4X_MAT4_REGISTERS, layout, items[i], in.width);
        }
    }
    store_transforms(out + first * stride, stride, m, transposes && !on_loading,
                     m4x_gpu_layout_size(layout) / sizeof(float), count);
}

M4X_FORCE_INLINE void upload(float *out, size_t stride, int layout, item_list in, size_t count) {
    if (layout == M4X_GPU_MAT4) {
        IN_BATCHES(count, write_plain, out, stride, M4X_GPU_MAT4, in);
    } else if (layout == M4X_GPU_MAT4_ROW_MAJOR) {
        IN_BATCHES(count, write_plain, out, stride, M4X_GPU_MAT4_ROW_MAJOR, in);
    } else if (layout == M4X_GPU_3X4) {
        IN_BATCHES(count, write_plain, out, stride, M4X_GPU_3X4, in);
    } else if (layout == M4X_GPU_MAT3) {
        IN_BATCHES(count, write_plain, out, stride, M4X_GPU_MAT3, in);
    } else {
        write_normals(out, stride, in.items, in.width, in.indices, count);
    }
}

static void upload_mat4s(float *out, size_t stride, int layout, const float *in,
                         const uint32_t *indices, size_t count) {
    upload(out, stride, layout, (item_list){in, 16, indices}, count);
}

static void upload_affines(float *out, size_t stride, int layout, const float *in,
                           const uint32_t *indices, size_t count) {
    upload(out, stride, layout, (item_list){in, 12, indices}, count);
}

#define UPLOAD_KERNELS .mat4s = upload_mat4s, .affines = upload_affines

#endif
