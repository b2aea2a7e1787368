/* The loop of an upload, with or without an index list. */
#ifndef BENCH_UPLOAD_LOOPS_H
#define BENCH_UPLOAD_LOOPS_H

#include "../harness/entry.h"

#include <stdint.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */
#define UPLOAD(key, Out, A, ...)                        \
    UNARY(key, Out, A, __VA_ARGS__)                     \
    ENTRY(key##_indexed) {                              \
        FOR_EACH_ITEM (i) {                             \
            Out *const out = (Out *)outs + i;           \
            A *const a = (A *)as + ((uint32_t *)bs)[i]; \
            __VA_ARGS__;                                \
        }                                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
