/* One matrix product, and everything that can compute it. */
#ifndef BENCH_GEMM_CONTESTANTS_H
#define BENCH_GEMM_CONTESTANTS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha * op(A) * op(B) + beta * C. */
typedef struct product {
    size_t m, n, k;
    bool transpose_a, transpose_b;
    double alpha, beta;
    const double *a, *b;
    double *c;
    size_t lda, ldb, ldc;
} product;

/* Computes `p` that many times over. False if it does not do such a product. */
typedef bool runner(const product *p, size_t calls);

runner run_mat4x, run_mat4x_4x4, run_openblas, run_libxsmm, run_eigen, run_plain;

/* Sets up the libraries, and prints which kernels they chose. */
void start_libraries(void);

/* The core's own limits: multiply-adds on the widest registers, independent and dependent. */
double measure_peak_gflops(void);
double measure_latency_ns(void);

#ifdef __cplusplus
}
#endif

#endif
