/* The loop whose bits m4x_dgemm promises. */
#ifndef TESTS_TRIPLE_LOOP_H
#define TESTS_TRIPLE_LOOP_H

#include <stdbool.h>
#include <stdlib.h>

/* The CPU's own instruction, as some C libraries get fma() wrong. Only x86 and AArch64 have fused
 * back ends. */
#if defined(__x86_64__) || defined(__i386__)
static inline double fused_madd(double a, double b, double c) {
    __asm__("vfmadd231sd %2, %1, %0" : "+x"(c) : "x"(a), "x"(b));
    return c;
}
#elif defined(__aarch64__)
static inline double fused_madd(double a, double b, double c) {
    __asm__("fmadd %d0, %d1, %d2, %d0" : "+w"(c) : "w"(a), "w"(b));
    return c;
}
#else
static inline double fused_madd(double a, double b, double c) {
    (void)a, (void)b, (void)c;
    abort();
}
#endif

/* On packed, column-major matrices. */
static inline void triple_loop(bool fused, size_t m, size_t n, size_t k, double alpha,
                               const double *a, const double *b, double beta, double *c) {
    for (size_t j = 0; j < n; j++) {
        for (size_t i = 0; i < m; i++) {
            double sum = beta == 0 ? 0 : beta * c[i + j * m];
            for (size_t p = 0; p < k && alpha != 0; p++) {
                const double left = a[i + p * m], right = alpha * b[p + j * k];
                sum = fused ? fused_madd(left, right, sum) : left * right + sum;
            }
            c[i + j * m] = sum;
        }
    }
}

#endif
