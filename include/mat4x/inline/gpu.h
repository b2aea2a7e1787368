/* The single values of gpu.h. */
#ifndef M4X_INLINE_GPU_H
#define M4X_INLINE_GPU_H

#include "../affine.h"
#include "../gpu.h"
#include "geometry.h"

M4X_BEGIN_C
/* Replaces a transform that has no translation by the bytes of its normal matrix. */
M4X_API void m4x_normal_matrix_slow(m4x_affine *a);
M4X_END_C

M4X_FORCE_INLINE m4x_gpu_mat3 m4x_f4_to_gpu_mat3(const m4x_f4 *columns) {
    m4x_gpu_mat3 result;
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        m4x_f4_store(result.m + 4 * i, columns[i]);
    }
    return result;
}

M4X_INLINE size_t m4x_gpu_layout_size(m4x_gpu_layout layout) {
    switch (layout) {
    case M4X_GPU_MAT4:
    case M4X_GPU_MAT4_ROW_MAJOR:
        return sizeof(m4x_mat4);
    case M4X_GPU_3X4:
    case M4X_GPU_MAT3:
    case M4X_GPU_NORMAL_MATRIX:
        return sizeof(m4x_gpu_mat3);
    default:
        return 0;
    }
}

M4X_INLINE m4x_gpu_mat3 m4x_gpu_mat3_from_columns(const float *columns) {
    const m4x_f4 padded[3] = {m4x_f4_load3(columns), m4x_f4_load3(columns + 3),
                              m4x_f4_load3(columns + 6)};
    return m4x_f4_to_gpu_mat3(padded);
}

M4X_INLINE m4x_gpu_mat3 m4x_gpu_mat3_from_mat4(m4x_mat4 m) {
    m4x_f4 columns[3];
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        columns[i] = m4x_f4_without_w(m4x_f4_load_passed(m.m + 4 * i));
    }
    return m4x_f4_to_gpu_mat3(columns);
}

#if M4X_DEFINE_CHECKED

/* m4x_affine_inverse() without a translation: the rows of its result are the columns of this one.
 * `columns` come in as cofactors. Their last lanes, and those of `rows`, are zero. */
M4X_FORCE_INLINE m4x_gpu_mat3 m4x_f4_normal_matrix(m4x_f4 *columns, const m4x_f4 *rows,
                                                   m4x_f4 determinant) {
    if (M4X_LIKELY(m4x_f4_cofactors_are_accurate(rows, determinant))) {
        const m4x_f4 scale = m4x_f4_without_w(m4x_f4_div(m4x_f4_splat(1.0f), determinant));
        M4X_UNROLL
        for (size_t i = 0; i < 3; i++) {
            columns[i] = m4x_f4_mul(columns[i], scale);
        }
    } else {
        m4x_affine copy = m4x_f4_to_affine(rows[0], rows[1], rows[2]);
        m4x_normal_matrix_slow(&copy);
        m4x_f4_load_affine(columns, &copy);
    }
    return m4x_f4_to_gpu_mat3(columns);
}

/* Cofactors of columns have the bits of those of rows, and need no transposing back. */
M4X_CHECKED m4x_gpu_mat3 m4x_mat4_normal_matrix(m4x_mat4 m) {
    m4x_f4 v[4], zxy[3], columns[3], terms[3];
    m4x_f4_load_columns(v, &m);
    m4x_f4_find_cofactors(zxy, v); /* whose determinant, along a column, would round differently */
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        columns[i] = m4x_f4_without_w(M4X_F4_SWIZZLE(zxy[i], 1, 2, 0, 0));
        terms[i] = m4x_f4_mul(v[i], columns[i]);
    }
    const m4x_f4 along_rows = m4x_f4_add(m4x_f4_add(terms[2], terms[0]), terms[1]);
    v[3] = m4x_f4_splat(0.0f);
    m4x_f4_transpose_four(v);
    return m4x_f4_normal_matrix(columns, v, M4X_F4_LANE(along_rows, 0));
}

M4X_CHECKED m4x_gpu_mat3 m4x_affine_normal_matrix(m4x_affine a) {
    m4x_f4 rows[3], zxy[4];
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_f4_without_w(m4x_f4_load(a.rows[i]));
    }
    const m4x_f4 determinant = m4x_f4_find_cofactors(zxy, rows);
    zxy[3] = m4x_f4_splat(0.0f);
    m4x_f4_transpose_four(zxy);
    m4x_f4 columns[3] = {zxy[1], zxy[2], zxy[0]};
    return m4x_f4_normal_matrix(columns, rows, determinant);
}

#endif

M4X_INLINE m4x_status m4x_gpu_write_mat4(void *out, m4x_gpu_layout layout, m4x_mat4 m) {
    m4x_fw whole[M4X_MAT4_REGISTERS]; /* GCC would copy the struct a float at a time */
    m4x_fw_load_mat4(whole, &m);
    switch (layout) {
    case M4X_GPU_MAT4:
        m4x_fw_store_mat4((m4x_mat4 *)out, whole);
        return M4X_OK;
    case M4X_GPU_MAT4_ROW_MAJOR:
        m4x_fw_transpose_mat4(whole);
        m4x_fw_store_mat4((m4x_mat4 *)out, whole);
        return M4X_OK;
    case M4X_GPU_3X4:
        *(m4x_affine *)out = m4x_affine_from_mat4(m);
        return M4X_OK;
    case M4X_GPU_MAT3:
        *(m4x_gpu_mat3 *)out = m4x_gpu_mat3_from_mat4(m);
        return M4X_OK;
    case M4X_GPU_NORMAL_MATRIX:
        *(m4x_gpu_mat3 *)out = m4x_mat4_normal_matrix(m);
        return M4X_OK;
    default:
        return M4X_ERROR_UNKNOWN_ENUM;
    }
}

M4X_INLINE m4x_status m4x_gpu_write_affine(void *out, m4x_gpu_layout layout, m4x_affine a) {
    m4x_f4 v[4];
    m4x_f4_load_affine(v, &a);
    v[3] = m4x_f4_set(0, 0, 0, 1);
    switch (layout) {
    case M4X_GPU_MAT4:
        m4x_f4_transpose_four(v);
        m4x_f4_store_columns((m4x_mat4 *)out, v);
        return M4X_OK;
    case M4X_GPU_MAT4_ROW_MAJOR:
        m4x_f4_store_columns((m4x_mat4 *)out, v);
        return M4X_OK;
    case M4X_GPU_3X4:
        *(m4x_affine *)out = a;
        return M4X_OK;
    case M4X_GPU_MAT3:
        *(m4x_gpu_mat3 *)out = m4x_gpu_mat3_from_mat4(m4x_mat4_from_affine(a));
        return M4X_OK;
    case M4X_GPU_NORMAL_MATRIX:
        *(m4x_gpu_mat3 *)out = m4x_affine_normal_matrix(a);
        return M4X_OK;
    default:
        return M4X_ERROR_UNKNOWN_ENUM;
    }
}

#endif
