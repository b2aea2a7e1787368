/* The kernels behind mat4x/gemm.h. */
#ifndef M4X_SRC_ENTRY_GEMM_H
#define M4X_SRC_ENTRY_GEMM_H

#include <mat4x/gemm.h>

/* Those of m4x_dgemm(). A kernel that shares them is reached by a jump, and finds its arguments
 * where the caller put them. Copying them would make the smallest products a sixth slower. */
#define GEMM_PARAMETERS                                                                    \
    m4x_op op_a, m4x_op op_b, size_t m, size_t n, size_t k, double alpha, const double *a, \
        size_t lda, const double *b, size_t ldb, double beta, double *c, size_t ldc
#define GEMM_ARGUMENTS op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc

/* A matrix as the product sees it: entry (i, j) is scale * data[i * down + j * across]. One of the
 * steps is 1. */
typedef struct m4x_factor {
    const double *data;
    size_t down, across;
    double scale;
} m4x_factor;

/* C = a * b + beta * C. Only k may be 0. */
typedef struct m4x_product {
    size_t m, n, k;
    m4x_factor a, b;
    double *c;
    size_t ldc;
    double beta;
} m4x_product;

/* Rows that make whole tiles on every back end. */
enum { BLOCK_ROWS = 24 };

typedef struct m4x_gemm_kernels {
    size_t lanes, tile_rows, tile_columns; /* the first and last are powers of two */

    /* Reads both factors where they lie. Neither is scaled, and `a.down` is 1. */
    void (*multiply)(const m4x_product *product);
    /* The same for a transposed `a`, which may be scaled, with `n` up to `tile_columns` and `k` at
     * least `depth_across`, which is SIZE_MAX on back ends where copying is as fast. */
    void (*multiply_across)(const m4x_product *product);
    size_t depth_across;
    /* Writes entries of `from` to columns that are `ld` apart. With fewer rows than `lanes`, it
     * writes that many. */
    void (*copy)(double *to, size_t ld, const m4x_factor *from, size_t rows, size_t columns);

    m4x_status (*squares[3])(GEMM_PARAMETERS); /* by side / 8 */
    void (*four_by_four)(size_t k, const double *a, size_t lda, const double *b, size_t ldb,
                         double *c, size_t ldc);
} m4x_gemm_kernels;

/* The size of the next piece of `left`: `most`, unless that would leave only `least` or fewer. */
M4X_FORCE_INLINE size_t next_piece(size_t left, size_t most, size_t least) {
    return left <= most ? left : left <= most + least ? most - least : most;
}

/* Any product with checked arguments, which it may change. */
void m4x_gemm_in_blocks(const m4x_gemm_kernels *with, m4x_product *product);

#endif
