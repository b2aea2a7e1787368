/* Checks and times every contestant on one shape, interleaved. */
#ifndef BENCH_GEMM_MEASURE_H
#define BENCH_GEMM_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

/* BACKENDS + i is mat4x with m4x_backend_available(i) selected. */
enum { MAT4X, OPENBLAS, LIBXSMM, EIGEN, PLAIN, BACKENDS, CONTESTANT_COUNT = BACKENDS + 7 };

typedef enum baseline {
    USUAL, /* 0.9 of OpenBLAS, or where m or n is below 8, 0.8 of LATENCY_BOUND */
    OF_OPENBLAS,
    OF_LIBXSMM,
    OF_BEST,
    OF_PEAK,
    OF_LATENCY_BOUND
} baseline;

typedef struct target {
    double ratio;
    baseline of;
} target;

typedef struct shape {
    size_t m, n, k;
    const char *ops; /* "NN", "NT", "TN" or "TT"; null for m4x_dgemm_4x4 */
    target targets[2];
    bool scaled;    /* alpha 0.7 and beta 0.3, not both 1 */
    bool as_malloc; /* 16 bytes into a cache line */
    bool each_backend;
} shape;

typedef struct result {
    const shape *shape;
    double ns[CONTESTANT_COUNT]; /* per call; 0 where there is no entry */
    double peak_gflops, latency_ns;
} result;

const char *contestant_name(size_t who);

static inline double flops_of(const shape *s) { return 2.0 * (double)(s->m * s->n * s->k); }

/* Exits if a contestant's output differs from mat4x's. */
result measure(const shape *s, double budget_ns);

#endif
