/* Products of affine transforms, with one row per group. */
#ifndef M4X_SRC_KERNELS_AFFINE_PRODUCTS_H
#define M4X_SRC_KERNELS_AFFINE_PRODUCTS_H

#include "../memory/affines.h"

#include <mat4x/affine.h>

/* The row in each group of `a`, times the transform whose rows are in that group of `b`. */
M4X_FORCE_INLINE m4x_fw rows_times(m4x_fw a, const m4x_fw *b) {
    /* The lanes come first, so that SSE2 can mask `a` without a copy. */
    const m4x_fw x = M4X_FW_LANE(a, 0), y = M4X_FW_LANE(a, 1), z = M4X_FW_LANE(a, 2);
    return m4x_fw_combine(b, x, y, z, m4x_fw_keep_last(a));
}

/* out = a * b, for `a` from load_affine() and `b` from broadcast_rows(). `out` may be `a`. */
M4X_FORCE_INLINE void multiply_rows(m4x_fw *out, const m4x_fw *a, const m4x_fw *b) {
    M4X_UNROLL
    for (size_t i = 0; i < AFFINE_REGISTERS; i++) {
        out[i] = rows_times(a[i], b);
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

/* The same for M4X_GROUPS transforms, which fill the three registers of `a` with no spare group. */
M4X_FORCE_INLINE void multiply_packed(m4x_affine *out, const m4x_fw *a, const m4x_affine *b) {
    m4x_fw right[9], product[3];
    load_own_rows(right, b);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        product[i] = rows_times(a[i], right + 3 * i);
    }
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        m4x_fw_store((float *)out + i * M4X_LANES, product[i]);
    }
}

static void affine_mul(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count) {
    const size_t packed = count - count % M4X_GROUPS;
    for (size_t i = 0; i < packed; i += M4X_GROUPS) {
        const float *const p = (const float *)(a + i);
        const m4x_fw left[3] = {m4x_fw_load(p), m4x_fw_load(p + M4X_LANES),
                                m4x_fw_load(p + M4X_LANES + M4X_LANES)};
        multiply_packed(out + i, left, b + i);
    }
    for (size_t i = packed; i < count; i++) {
        multiply_affines(out + i, a + i, b + i);
    }
}

static void affine_premul(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count) {
    const size_t packed = count - count % M4X_GROUPS;
    m4x_fw left[3];
    load_repeated_affine(left, a);
    for (size_t i = 0; i < packed; i += M4X_GROUPS) {
        multiply_packed(out + i, left, b + i);
    }
    for (size_t i = packed; i < count; i++) {
        multiply_loaded(out + i, left, b + i);
    }
}

static void mat4_premul_affines(m4x_mat4 *out, const m4x_mat4 *a, const m4x_affine *in,
                                const uint32_t *indices, size_t count) {
    m4x_fw columns[4], last_terms[M4X_MAT4_REGISTERS];
    m4x_fw_broadcast_columns(columns, a);
    m4x_fw_times_bottom_row(last_terms, columns[3]);
    if (indices) {
        for (size_t i = 0; i < count; i++) {
            m4x_fw_mul_mat4_affine(out + i, columns, last_terms, in + indices[i]);
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            m4x_fw_mul_mat4_affine(out + i, columns, last_terms, in + i);
        }
    }
}

#endif
