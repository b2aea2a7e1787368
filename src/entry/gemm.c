/* The entry points of mat4x/gemm.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/gemm.h>

/* No product of two sizes below this overflows, even in bytes. */
#define SMALL_SIZE ((size_t)1 << (sizeof(size_t) * 4 - 2))

static bool matrix_fits(size_t ld, size_t columns) {
    return product_fits(ld, sizeof(double)) && product_fits(ld * sizeof(double), columns);
}

/* C is m x n, and A and B have the given sizes as they are stored. */
M4X_FORCE_INLINE m4x_status check_sizes(size_t m, size_t n, size_t ldc, size_t a_rows,
                                        size_t a_columns, size_t lda, size_t b_rows,
                                        size_t b_columns, size_t ldb) {
    if (lda < a_rows || ldb < b_rows || ldc < m) {
        return M4X_ERROR_LEADING_DIMENSION;
    }
    return M4X_LIKELY((lda | a_columns | ldb | b_columns | ldc | n) < SMALL_SIZE) ||
                   (matrix_fits(lda, a_columns) && matrix_fits(ldb, b_columns) &&
                    matrix_fits(ldc, n))
               ? M4X_OK
               : M4X_ERROR_SIZE_OVERFLOW;
}

static m4x_factor factor(m4x_op op, const double *data, size_t ld, double scale) {
    return op == M4X_OP_NONE ? (m4x_factor){data, 1, ld, scale} : (m4x_factor){data, ld, 1, scale};
}

static M4X_NOINLINE m4x_status check_and_multiply(GEMM_PARAMETERS) {
    if (((unsigned)op_a | (unsigned)op_b) > M4X_OP_TRANSPOSE) {
        return M4X_ERROR_UNKNOWN_ENUM;
    }
    const m4x_status status =
        check_sizes(m, n, ldc, op_a ? k : m, op_a ? m : k, lda, op_b ? n : k, op_b ? k : n, ldb);
    if (status != M4X_OK || m == 0 || n == 0) {
        return status;
    }
    m4x_product product = {m, n,   k,   factor(op_a, a, lda, 1), factor(op_b, b, ldb, alpha),
                           c, ldc, beta};
    if (k == 0 || alpha == 0) {
        /* Only C is scaled. It stands in for A and B, to spare the kernel null pointers. */
        product.k = 0;
        product.a = product.b = factor(M4X_OP_NONE, c, 0, 1);
    }
    if (!product.a.data || !product.b.data || !c) {
        return M4X_ERROR_NULL_POINTER;
    }
    m4x_gemm_in_blocks(&active_backend()->gemm, &product);
    return M4X_OK;
}

/* The test is one straight line, or GCC stores the arguments again before the jump. */
m4x_status m4x_dgemm(GEMM_PARAMETERS) {
    const m4x_backend *const backend = chosen_backend();
    if (M4X_LIKELY(m == n && (op_a | op_b) == M4X_OP_NONE) &&
        M4X_LIKELY(m - 4 <= 12 && (m & (m - 1)) == 0) && M4X_LIKELY(alpha == 1) &&
        M4X_LIKELY(lda >= m && ldb >= k && ldc >= m && (lda | ldb | ldc) < SMALL_SIZE) &&
        M4X_LIKELY(a && b && c && backend)) {
        return backend->gemm.squares[m / 8](GEMM_ARGUMENTS);
    }
    return check_and_multiply(GEMM_ARGUMENTS);
}

m4x_status m4x_dgemm_4x4(size_t k, const double *a, size_t lda, const double *b, size_t ldb,
                         double *c, size_t ldc) {
    const m4x_status status = check_sizes(4, 4, ldc, 4, k, lda, k, 4, ldb);
    if (status != M4X_OK) {
        return status;
    }
    if (!c || ((!a || !b) && k > 0)) {
        return M4X_ERROR_NULL_POINTER;
    }
    active_backend()->gemm.four_by_four(k, a, lda, b, ldb, c, ldc);
    return M4X_OK;
}
