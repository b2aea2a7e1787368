/* The check of an index list. At the baseline, it would take as long as many calls do. */
#ifndef M4X_SRC_KERNELS_INDICES_H
#define M4X_SRC_KERNELS_INDICES_H

#include "../memory/memory.h"

M4X_FORCE_INLINE uint32_t any_index_from(uint32_t limit, const uint32_t *indices, size_t count) {
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found |= indices[i] >= limit ? UINT32_MAX : 0;
    }
    return found;
}

/* At -O2, GCC vectorises only a loop over whole registers. */
static bool indices_are_below(uint32_t limit, const uint32_t *indices, size_t count) {
    const size_t whole = count & ~(size_t)(M4X_LANES - 1);
    return !(any_index_from(limit, indices, whole) |
             any_index_from(limit, indices + whole, count - whole));
}

#endif
