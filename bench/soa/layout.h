/* An item is 16 matrices or 16 points. The points lie in three arrays, one after another. */
#ifndef BENCH_SOA_LAYOUT_H
#define BENCH_SOA_LAYOUT_H

#include "../harness/entry.h"

#ifdef __clang__
#define NO_OVERLAP _Pragma("clang loop vectorize(assume_safety)")
#else
#define NO_OVERLAP _Pragma("GCC ivdep")
#endif

enum { LANES = 16 };

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */

/* For a library, which takes a block as 16 matrices in its own layout. */
#define EACH_MATRIX(key, Matrix, ...)                                            \
    ENTRY(key) {                                                                 \
        for (size_t i = 0, count = LANES * j->count; i < count; i++) {           \
            Matrix *const out = (Matrix *)outs + i, *const a = (Matrix *)as + i; \
            UNUSED Matrix *const b = (Matrix *)bs + i;                           \
            __VA_ARGS__;                                                         \
        }                                                                        \
    }

/* `statement` computes out[0], out[count] and out[2 * count] from `*a` and the same of `b`. */
#define EACH_POINT(Matrix, ...)                                               \
    ENTRY(soa_points) {                                                       \
        Matrix *const a = (Matrix *)as;                                       \
        const size_t count = LANES * j->count;                                \
        NO_OVERLAP for (size_t i = 0; i < count; i++) {                       \
            float *const out = (float *)outs + i, *const b = (float *)bs + i; \
            __VA_ARGS__;                                                      \
        }                                                                     \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
