/* The obvious C, in the order that the compiler vectorises. */
#include "contestants.h"

__attribute__((noinline)) static void multiply(product p, const double *restrict a,
                                               const double *restrict b, double *restrict c) {
    for (size_t j = 0; j < p.n; j++) {
        double *const column = c + j * p.ldc;
        for (size_t i = 0; i < p.m && p.beta != 1; i++) {
            column[i] = p.beta == 0 ? 0 : p.beta * column[i];
        }
        for (size_t k = 0; k < p.k; k++) {
            const double entry = p.alpha * b[p.transpose_b ? j + k * p.ldb : k + j * p.ldb];
            for (size_t i = 0; i < p.m; i++) {
                column[i] += a[p.transpose_a ? k + i * p.lda : i + k * p.lda] * entry;
            }
        }
    }
}

bool run_plain(const product *p, size_t calls) {
    for (size_t i = 0; i < calls; i++) {
        multiply(*p, p->a, p->b, p->c);
    }
    return true;
}
