/* Loading items that lie anywhere. */
#ifndef M4X_SRC_MEMORY_GATHER_H
#define M4X_SRC_MEMORY_GATHER_H

#include <mat4x/detail/columns.h>

/* Group g holds the four floats at `items[g] + offset`. */
M4X_FORCE_INLINE m4x_fw gather_groups(const float *const *items, size_t offset) {
    m4x_f4 groups[M4X_GROUPS];
    M4X_UNROLL
    for (size_t i = 0; i < M4X_GROUPS; i++) {
        groups[i] = m4x_f4_load(items[i] + offset);
    }
    return m4x_fw_join(groups);
}

#endif
