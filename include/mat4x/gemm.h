/** @file
 * Products of column-major matrices of doubles, of any size.
 *
 * Entry (i, j) of a matrix is at `[i + j * ld]`, where the leading dimension `ld` counts elements
 * and is at least the number of rows as stored. Elements between columns are neither read nor
 * written. C must not overlap A or B. A matrix that a call does not read may be null.
 *
 * Neither call allocates, and neither uses more than 40 KB of stack. */
#ifndef M4X_GEMM_H
#define M4X_GEMM_H

#include "status.h"

M4X_BEGIN_C

/** How m4x_dgemm() reads a matrix. */
typedef enum m4x_op {
    M4X_OP_NONE = 0,     /**< As it is stored. */
    M4X_OP_TRANSPOSE = 1 /**< With rows and columns exchanged. */
} m4x_op;

/** `C = alpha * op(A) * op(B) + beta * C`, where op(A) is m x k, op(B) is k x n and C is m x n.
 *
 * As in BLAS, a `beta` of 0 never reads C, an `alpha` of 0 never reads A or B, and any size may be
 * 0. Otherwise each element has the bits of this loop, whose multiply-add rounds once if
 * m4x_backend_is_fused() and twice if not:
 *
 *     sum = beta * C(i, j);
 *     for (p = 0; p < k; p++) sum = op(A)(i, p) * (alpha * op(B)(p, j)) + sum;
 *
 * Error, to first order: (k + 2) 2^-53 (|alpha| |op(A)| |op(B)| + |beta| |C|).
 *
 * Returns M4X_OK, or with C untouched M4X_ERROR_UNKNOWN_ENUM, M4X_ERROR_LEADING_DIMENSION,
 * M4X_ERROR_SIZE_OVERFLOW or M4X_ERROR_NULL_POINTER. */
M4X_API m4x_status m4x_dgemm(m4x_op op_a, m4x_op op_b, size_t m, size_t n, size_t k, double alpha,
                             const double *a, size_t lda, const double *b, size_t ldb, double beta,
                             double *c, size_t ldc);

/** `C += A * B`, where A is 4 x k, B is k x 4 and C is 4 x 4, with all of C in registers.
 * The bits and the statuses are those of m4x_dgemm() with `alpha` and `beta` 1. */
M4X_API m4x_status m4x_dgemm_4x4(size_t k, const double *a, size_t lda, const double *b, size_t ldb,
                                 double *c, size_t ldc);

M4X_END_C

#endif
