/* Products of affine transforms, with one row per group. */
#ifndef M4X_SRC_KERNELS_AFFINE_PRODUCTS_H
#define M4X_SRC_KERNELS_AFFINE_PRODUCTS_H

#include "../memory/affines.h"

#include <mat4x/affine.h>

/* out = a * b, for `a` from load_affine() and `b` from broadcast_rows(). `out` may be `a`. */
M4X_FORCE_INLINE void multiply_rows(m4x_fw *out, const m4x_fw *a, const m4x_fw *b) {
    M4X_UNROLL
    for (size_t i = 0; i < AFFINE_REGISTERS; i++) {
        out[i] = m4x_fw_combine(b, M4X_FW_LANE(a[i], 0), M4X_FW_LANE(a[i], 1), M4X_FW_LANE(a[i], 2),
                                m4x_fw_keep_last(a[i]));
    }
}

/* *out = a * *b, where `a` is loaded already. `out` may be `b`. */
M4X_FORCE_INLINE void multiply_loaded(m4x_affine *out, const m4x_fw *a, const m4x_affine *b) {
    m4x_fw right[3], product[AFFINE_REGISTERS];
    broadcast_rows(right, b);
    multiply_rows(product, a, right);
    store_affine(out, product);
}

/* *out = *a * *b. `out` may be either. */
M4X_FORCE_INLINE void multiply_affines(m4x_affine *out, const m4x_affine *a, const m4x_affine *b) {
    m4x_fw left[AFFINE_REGISTERS];
    load_affine(left, a);
    multiply_loaded(out, left, b);
}

static void affine_mul(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        multiply_affines(out + i, a + i, b + i);
    }
}

static void affine_premul(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count) {
    m4x_fw left[AFFINE_REGISTERS];
    load_affine(left, a);
    for (size_t i = 0; i < count; i++) {
        multiply_loaded(out + i, left, b + i);
    }
}

static void mat4_premul_affines(m4x_mat4 *out, const m4x_mat4 *a, const m4x_affine *in,
                                const uint32_t *indices, size_t count) {
    m4x_fw columns[4], last_terms[M4X_MAT4_REGISTERS];
    m4x_fw_broadcast_columns(columns, a);
    m4x_fw_times_bottom_row(last_terms, columns[3]);
    for (size_t i = 0; i < count; i++) {
        m4x_fw_mul_mat4_affine(out + i, columns, last_terms, in + (indices ? indices[i] : i));
    }
}

#endif
