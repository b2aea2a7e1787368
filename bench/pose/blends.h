/* Enters a blend with one weight and with one for each item. The statement computes `*out` from
 * `*a`, `*b` and `t`. */
#ifndef BENCH_POSE_BLENDS_H
#define BENCH_POSE_BLENDS_H

#include "../harness/entry.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): Item is a type */

#define BLEND_LOOP(key, Item, each, ...)                                   \
    ENTRY(key) {                                                           \
        const float *__restrict const weights = (const float *)j->in[2];   \
        const float first_weight = *weights;                               \
        FOR_EACH_ITEM (i) {                                                \
            Item *const out = (Item *)outs + i, *const a = (Item *)as + i, \
                        *const b = (Item *)bs + i;                         \
            const float t = each ? weights[i] : first_weight;              \
            __VA_ARGS__;                                                   \
        }                                                                  \
    }

#define BLEND(key, Item, ...) \
    BLEND_LOOP(key, Item, 0, __VA_ARGS__) BLEND_LOOP(key##_each, Item, 1, __VA_ARGS__)

#define CHAINED_BLEND(key, Item, ...) \
    BLEND(key, Item, __VA_ARGS__)     \
    CHAIN(key##_chain, a, Item, b, Item, const float t = *(const float *)j->in[2]; __VA_ARGS__)

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
