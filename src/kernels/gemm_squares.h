/* Products whose C has a side of 4, 8 or 16, which every back end covers with whole tiles. Their
 * arguments are checked, nothing is transposed, and alpha is 1. */
#ifndef M4X_SRC_KERNELS_GEMM_SQUARES_H
#define M4X_SRC_KERNELS_GEMM_SQUARES_H

#include "gemm_tiles.h"

/* C = A * B + beta * C for a 4x4 C, whatever the width of the registers. */
M4X_FORCE_INLINE void multiply_4x4(size_t k, const double *a, size_t lda, const double *b,
                                   size_t ldb, double beta, double *c, size_t ldc) {
    m4x_d4 sums[4];
    M4X_UNROLL
    for (size_t j = 0; j < 4; j++) {
        sums[j] = M4X_LIKELY(beta == 1) ? m4x_d4_load(c + j * ldc)
                  : beta == 0           ? m4x_d4_splat(0)
                                        : m4x_d4_mul(m4x_d4_splat(beta), m4x_d4_load(c + j * ldc));
    }
    for (size_t p = 0; p < k; p++) {
        const m4x_d4 column = m4x_d4_load(a + p * lda);
        M4X_UNROLL
        for (size_t j = 0; j < 4; j++) {
            sums[j] = m4x_d4_madd(column, m4x_d4_splat(b[p + j * ldb]), sums[j]);
        }
    }
    M4X_UNROLL
    for (size_t j = 0; j < 4; j++) {
        m4x_d4_store(c + j * ldc, sums[j]);
    }
}

static m4x_status gemm_side_4(GEMM_PARAMETERS) {
    (void)op_a, (void)op_b, (void)m, (void)n, (void)alpha;
    multiply_4x4(k, a, lda, b, ldb, beta, c, ldc);
    return M4X_OK;
}

static void gemm_4x4(size_t k, const double *a, size_t lda, const double *b, size_t ldb, double *c,
                     size_t ldc) {
    multiply_4x4(k, a, lda, b, ldb, 1, c, ldc);
}

/* multiply_tile() in the order that best hides the start of the next tile. It is larger. */
M4X_FORCE_INLINE void multiply_whole_tile(size_t vectors, const m4x_product *g, const double *a,
                                          const double *b, double *c) {
    const size_t rows = vectors * DOUBLE_LANES;
    m4x_dw sums[2 * TILE_COLUMNS], column[2];
    start_tile(vectors, TILE_COLUMNS, sums, g, c, rows);
    b_row row = first_b_row(g, b);
    M4X_UNROLL_TWICE
    for (size_t left = g->k; left > 0; left--, a = advance(a, g->a.across)) {
        load_column(column, a, vectors, rows);
        update_tile(vectors, TILE_COLUMNS, 2, sums, column, &row);
    }
    finish_tile(vectors, TILE_COLUMNS, sums, c, g->ldc, rows);
}

M4X_FORCE_INLINE m4x_status multiply_square(size_t side, size_t vectors, GEMM_PARAMETERS) {
    (void)op_a, (void)op_b;
    const m4x_product g = {m, n, k, {a, 1, lda, 1}, {b, 1, ldb, alpha}, c, ldc, beta};

    for (size_t j = 0; j < side; j += TILE_COLUMNS) {
        for (size_t i = 0; i < side; i += vectors * DOUBLE_LANES) {
            multiply_whole_tile(vectors, &g, a + i, b, c + i);
        }
        b = advance(b, TILE_COLUMNS * ldb);
        c = advance(c, TILE_COLUMNS * ldc);
    }
    return M4X_OK;
}

/* Narrower registers take a side of 8 in the same loop. */
static m4x_status gemm_side_16(GEMM_PARAMETERS) {
    return multiply_square(DOUBLE_LANES == 8 ? 16 : m, 2, GEMM_ARGUMENTS);
}

static m4x_status gemm_side_8(GEMM_PARAMETERS) {
    return DOUBLE_LANES == 8 ? multiply_square(8, 1, GEMM_ARGUMENTS) : gemm_side_16(GEMM_ARGUMENTS);
}

#endif
