/* cblas_dgemm on top of m4x_dgemm, for tests only. Each call runs on the next back end in turn. */
#include "../support/backends.h"

#include <mat4x/gemm.h>

#include <stdio.h>
#include <stdlib.h>

enum { CBLAS_ROW_MAJOR = 101, CBLAS_COLUMN_MAJOR = 102, CBLAS_NO_TRANSPOSE = 111 };

static m4x_op op_for(int transpose) {
    return transpose == CBLAS_NO_TRANSPOSE ? M4X_OP_NONE : M4X_OP_TRANSPOSE;
}

void cblas_dgemm(int order, int transpose_a, int transpose_b, int m, int n, int k, double alpha,
                 const double *a, int lda, const double *b, int ldb, double beta, double *c,
                 int ldc) {
    if (order == CBLAS_ROW_MAJOR) { /* the same memory holds the transposes, column-major */
        cblas_dgemm(CBLAS_COLUMN_MAJOR, transpose_b, transpose_a, n, m, k, alpha, b, ldb, a, lda,
                    beta, c, ldc);
        return;
    }
    static const char *backend;
    static bool announced;
    if (!announced) {
        announced = fputs("m4x_dgemm is in use\n", stderr) >= 0;
    }
    backend = select_next_backend(backend);
    if (m4x_dgemm(op_for(transpose_a), op_for(transpose_b), (size_t)m, (size_t)n, (size_t)k, alpha,
                  a, (size_t)lda, b, (size_t)ldb, beta, c, (size_t)ldc) != M4X_OK) {
        abort();
    }
}
