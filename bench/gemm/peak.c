#include "../harness/clock.h"
#include "contestants.h"

#if defined(__AVX512F__)
enum { LANES = 8, CHAINS = 24 };
#elif defined(__AVX__)
enum { LANES = 4, CHAINS = 12 };
#else
enum { LANES = 2, CHAINS = 14 };
#endif
enum { STEPS = 10000, ROUNDS = 3 };

typedef double vector __attribute__((vector_size(LANES * sizeof(double))));

/* The time of one multiply-add on each of several chains. */
__attribute__((always_inline)) static inline double time_step(size_t chains) {
    static volatile vector unknown = {0.5};
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = now_ns();
        const vector factor = unknown;
        vector sums[CHAINS];
#pragma GCC unroll 24
        for (size_t i = 0; i < chains; i++) {
            sums[i] = unknown;
        }
        for (int step = 0; step < STEPS; step++) {
#pragma GCC unroll 24
            for (size_t i = 0; i < chains; i++) {
                sums[i] = sums[i] * factor + factor;
            }
        }
#pragma GCC unroll 24
        for (size_t i = 0; i < chains; i++) {
            volatile vector kept = sums[i];
            (void)kept;
        }
        const double ns = (now_ns() - start) / (double)STEPS;
        best = round == 0 || ns < best ? ns : best;
    }
    return best;
}

double measure_peak_gflops(void) {
    return 2.0 * (double)LANES * (double)CHAINS / time_step(CHAINS);
}

/* Two chains, because GCC does not fuse a loop's only one when it tunes for AMD's cores. */
double measure_latency_ns(void) { return time_step(2); }
