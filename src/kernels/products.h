/* Products and transposes of mat4 arrays, with one column per group. */
#ifndef M4X_SRC_KERNELS_PRODUCTS_H
#define M4X_SRC_KERNELS_PRODUCTS_H

#include "../memory/memory.h"

#include <mat4x/mat4.h>

static void mat4_mul(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        m4x_fw right[M4X_MAT4_REGISTERS];
        m4x_fw_load_mat4(right, b + i);
        m4x_fw_mul_mat4(out + i, a + i, right);
    }
}

static void mat4_premul(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    m4x_fw columns[4];
    m4x_fw_broadcast_columns(columns, a);
    for (size_t i = 0; i < count; i++) {
        m4x_fw right[M4X_MAT4_REGISTERS];
        m4x_fw_load_mat4(right, b + i);
        m4x_fw_store_product(out + i, columns, right);
    }
}

static void mat4_postmul(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    m4x_fw right[M4X_MAT4_REGISTERS];
    m4x_f4 columns[4]; /* as the caller has just stored them, or a wider load would stall */
    m4x_f4_load_columns(columns, b);
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        right[i] = m4x_fw_join(columns + i * M4X_GROUPS);
    }
    for (size_t i = 0; i < count; i++) {
        m4x_fw_mul_mat4(out + i, a + i, right);
    }
}

static void mat4_mul_transposed(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        m4x_fw_mul_transposed_mat4(out + i, a + i, b + i);
    }
}

static void mat4_transpose(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    M4X_UNROLL_TWICE
    for (size_t i = 0; i < count; i++) {
        m4x_fw m[M4X_MAT4_REGISTERS];
        load_transposed(m, in[i].m);
        m4x_fw_store_mat4(out + i, m);
    }
}

#define PRODUCT_KERNELS                                              \
    .mul = mat4_mul, .premul = mat4_premul, .postmul = mat4_postmul, \
    .mul_transposed = mat4_mul_transposed, .transpose = mat4_transpose

#endif
