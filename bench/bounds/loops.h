/* The loops of workloads whose output is not one item for each input. */
#ifndef BENCH_BOUNDS_LOOPS_H
#define BENCH_BOUNDS_LOOPS_H

#include "../harness/entry.h"

#include <stdint.h>

/* Contestants leave different values just past the end of a list. */
static inline void end_list(void *visible, size_t count) {
    memset((uint32_t *)visible + count, 0, 16 * sizeof(uint32_t));
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */

/* Lists the volumes `*b` that the frustum `*a` sees. */
#define CULL(key, Frustum, Volume, ...)              \
    ENTRY(key) {                                     \
        Frustum *const a = (Frustum *)as;            \
        size_t found = 0;                            \
        FOR_EACH_ITEM (i) {                          \
            Volume *const b = (Volume *)bs + i;      \
            ((uint32_t *)outs)[found] = (uint32_t)i; \
            found += (__VA_ARGS__);                  \
        }                                            \
        end_list(outs, found);                       \
    }

/* Runs the statement on each point `*b`, to grow `box`. */
#define ENCLOSE(key, Box, empty, Point, ...)                                    \
    ENTRY(key) {                                                                \
        Box box = empty;                                                        \
        const size_t stride = j->stride;                                        \
        if (stride == 0) {                                                      \
            STRIDED_LOOP(char, 0, Point, sizeof(Point), (void)out; __VA_ARGS__) \
        } else {                                                                \
            STRIDED_LOOP(char, 0, Point, stride, (void)out; __VA_ARGS__)        \
        }                                                                       \
        memcpy(outs, (void *)&box, sizeof box);                                 \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
