/* Arrays that a kernel fetches a little at a time, while it is busy with something else. */
#ifndef M4X_SRC_MEMORY_READ_AHEAD_H
#define M4X_SRC_MEMORY_READ_AHEAD_H

#include "prefetch.h"

enum { MOST_ARRAYS_AHEAD = 10, WIDEST_STRIDE_AHEAD = 2 * LINE_BYTES };

typedef struct read_ahead {
    size_t count;
    struct array_ahead {
        uintptr_t fetched, wanted;
        size_t step;
    } arrays[MOST_ARRAYS_AHEAD];
} read_ahead;

/* From item `first` on, with M4X_LANES items to a step. It leaves out an array that is null, mostly
 * gaps, or interleaved with an earlier one. */
static void add_array_ahead(read_ahead *ahead, const void *data, size_t stride, size_t first) {
    const uintptr_t start = (uintptr_t)data + first * stride;
    bool is_wanted = data && stride <= WIDEST_STRIDE_AHEAD;
    for (size_t i = 0; i < ahead->count; i++) {
        is_wanted &= start - ahead->arrays[i].fetched + stride >= 2 * stride;
    }
    if (is_wanted) {
        ahead->arrays[ahead->count++] = (struct array_ahead){start, start, M4X_LANES * stride};
    }
}

M4X_FORCE_INLINE void step_ahead(read_ahead *ahead) {
    for (size_t i = 0; HAS_PREFETCH && i < ahead->count; i++) {
        struct array_ahead *const a = ahead->arrays + i;
        uintptr_t line = a->fetched;
        for (a->wanted += a->step; line < a->wanted; line += LINE_BYTES) {
            prefetch_line(line);
        }
        a->fetched = line;
    }
}

#endif
