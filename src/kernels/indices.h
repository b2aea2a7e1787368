/* The check of an index list. At the baseline, it would take as long as many calls do. */
#ifndef M4X_SRC_KERNELS_INDICES_H
#define M4X_SRC_KERNELS_INDICES_H

#include "../memory/compact.h"

static bool indices_are_below(uint32_t limit, const uint32_t *indices, size_t count) {
    return all_below(limit, indices, count);
}

#endif
