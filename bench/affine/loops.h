/* Loops that the contestants share, in the manner of harness/entry.h. */
#ifndef BENCH_AFFINE_LOOPS_H
#define BENCH_AFFINE_LOOPS_H

#include "../harness/entry.h"

#include <stdint.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */

/* `statement` computes `*out` from the one `*a` and the `*b` that an index picks. */
#define ONE_WITH_PICKED(key, Out, A, B, ...)                  \
    ENTRY(key) {                                              \
        A *const a = (A *)as;                                 \
        const uint32_t *const indices = (uint32_t *)j->in[2]; \
        FOR_EACH_ITEM (i) {                                   \
            Out *const out = (Out *)outs + i;                 \
            B *const b = (B *)bs + indices[i];                \
            __VA_ARGS__;                                      \
        }                                                     \
    }

/* `statement` computes `*out` from the parent's world transform `*a` and the local one `*b`. */
#define HIERARCHY(Affine, Trs, ...)                                                       \
    ENTRY(hierarchy) {                                                                    \
        Affine *const world = (Affine *)outs, *const root = (Affine *)j->in[2];           \
        FOR_EACH_ITEM (i) {                                                               \
            const int32_t parent = ((int32_t *)bs)[i];                                    \
            Affine *const out = world + i, *const a = parent < 0 ? root : world + parent; \
            Trs *const b = (Trs *)as + i;                                                 \
            __VA_ARGS__;                                                                  \
        }                                                                                 \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct trs {
    float translation[3], rotation[4], scale[3];
} trs;

#endif
