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

/* A matrix as the product sees it: entry (i, j) is data[i * down + j * across]. One step is 1. */
typedef struct m4x_factor {
    const double *data;
    size_t down, across;
} m4x_factor;

/* Checked arguments. Only k may be 0. */
typedef struct m4x_product {
    size_t m, n, k;
    m4x_factor a, b;
    double *c;
    size_t ldc;
    double alpha, beta;
} m4x_product;

typedef struct m4x_gemm_kernels {
    void (*any)(m4x_product *product);         /* which it may change */
    m4x_status (*squares[3])(GEMM_PARAMETERS); /* by side / 8 */
    void (*four_by_four)(size_t k, const double *a, size_t lda, const double *b, size_t ldb,
                         double *c, size_t ldc);
} m4x_gemm_kernels;

#endif
