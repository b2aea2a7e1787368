/* Transforms in GPU layouts, with one across the registers. An input has `width` floats: 12 for an
 * m4x_affine and 16 for an m4x_mat4. */
#ifndef M4X_SRC_KERNELS_UPLOAD_H
#define M4X_SRC_KERNELS_UPLOAD_H

#include "../memory/batches.h"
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
M4X_FORCE_INLINE void write_plain(const transform_batch *b, size_t count, m4x_gpu_layout layout,
                                  size_t width) {
    m4x_fw m[BATCH_TRANSFORMS * M4X_MAT4_REGISTERS];
    const bool transposes = layout != M4X_GPU_MAT3 && needs_transpose(layout, width);
    const bool on_loading = transposes && LOADS_TRANSPOSED && width == 16;
    M4X_UNROLL
    for (size_t i = 0; i < count; i++) {
        if (on_loading) {
            load_transposed(m + i * M4X_MAT4_REGISTERS, b->in[i]);
        } else {
            load_for_layout(m + i * M4X_MAT4_REGISTERS, layout, b->in[i], width);
        }
    }
    store_transforms(b->out, b->stride, m, transposes && !on_loading,
                     m4x_gpu_layout_size(layout) / sizeof(float), count);
}

/* CPUs that stop at AVX load and store half a register at a time, and transpose no faster. */
enum { MOVES_AS_NARROWER = M4X_ISA == M4X_ISA_AVX };

M4X_FORCE_INLINE void upload(m4x_gpu_layout layout, transfer t) {
    if (layout == M4X_GPU_NORMAL_MATRIX) {
        write_normals(t.out, t.stride, t.in, t.width, t.indices, t.count);
    } else if (MOVES_AS_NARROWER) {
        narrower_upload(t.width, layout)(t.out, t.stride, t.in, t.indices, t.count);
    } else {
        IN_BATCHES(t, write_plain, layout, t.width);
    }
}

/* A function for each, so that a short upload pays only for the registers of its layout. */
#define UPLOAD_KERNEL(name, width, layout)                                                \
    static void name(float *out, size_t stride, const float *in, const uint32_t *indices, \
                     size_t count) {                                                      \
        upload(layout, (transfer){out, stride, in, width, indices, count});               \
    }

UPLOAD_KERNEL(mat4s_as_columns, 16, M4X_GPU_MAT4)
UPLOAD_KERNEL(mat4s_as_rows, 16, M4X_GPU_MAT4_ROW_MAJOR)
UPLOAD_KERNEL(mat4s_as_3x4s, 16, M4X_GPU_3X4)
UPLOAD_KERNEL(mat4s_as_mat3s, 16, M4X_GPU_MAT3)
UPLOAD_KERNEL(mat4s_as_normals, 16, M4X_GPU_NORMAL_MATRIX)
UPLOAD_KERNEL(affines_as_columns, 12, M4X_GPU_MAT4)
UPLOAD_KERNEL(affines_as_rows, 12, M4X_GPU_MAT4_ROW_MAJOR)
UPLOAD_KERNEL(affines_as_3x4s, 12, M4X_GPU_3X4)
UPLOAD_KERNEL(affines_as_mat3s, 12, M4X_GPU_MAT3)
UPLOAD_KERNEL(affines_as_normals, 12, M4X_GPU_NORMAL_MATRIX)

#define UPLOAD_KERNELS                                                                           \
    .mat4s = {mat4s_as_columns, mat4s_as_rows, mat4s_as_3x4s, mat4s_as_mat3s, mat4s_as_normals}, \
    .affines = {affines_as_columns, affines_as_rows, affines_as_3x4s, affines_as_mat3s,          \
                affines_as_normals}

#endif
