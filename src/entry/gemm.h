/* The kernels behind mat4x/gemm.h. */
#ifndef M4X_SRC_ENTRY_GEMM_H
#define M4X_SRC_ENTRY_GEMM_H

#include <stddef.h>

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
    void (*any)(const m4x_product *product);
    void (*four_by_four)(size_t k, const double *a, size_t lda, const double *b, size_t ldb,
                         double *c, size_t ldc);
} m4x_gemm_kernels;

#endif
