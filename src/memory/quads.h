/* From 1 to M4X_LANES items of four floats, one per lane, at a constant stride in floats. Spare
 * lanes repeat the first item. */
#ifndef M4X_SRC_MEMORY_QUADS_H
#define M4X_SRC_MEMORY_QUADS_H

#include "memory.h"

/* On the widest registers, a whole run of packed items moves in whole registers, and is prefetched.
 */
M4X_FORCE_INLINE bool moves_as_fields(size_t stride) { return M4X_GROUPS == 4 && stride == 4; }

M4X_FORCE_INLINE void load_quads(m4x_fw *fields, const float *p, size_t stride, size_t count) {
    if (moves_as_fields(stride) && M4X_LIKELY(count == M4X_LANES)) {
        load_fields(fields, p, 4, M4X_LANES);
        return;
    }
    if (M4X_LIKELY(count == M4X_LANES)) {
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            fields[i] = load_groups(p + i * stride, 4 * stride, 4, M4X_GROUPS);
        }
    } else {
        fields[0] = fields[1] = fields[2] = fields[3] = m4x_fw_broadcast(p);
        M4X_UNROLL
        for (size_t i = 1; i < M4X_LANES - 1; i++) {
            if (i < count) {
                fields[i % 4] = with_group(fields[i % 4], i / 4, m4x_f4_load(p + i * stride));
            }
        }
    }
    transpose_in_groups(fields, fields);
}

M4X_FORCE_INLINE void store_quads(float *p, const m4x_fw *fields, size_t stride, size_t count) {
    if (moves_as_fields(stride) && M4X_LIKELY(count == M4X_LANES)) {
        store_fields(p, fields, 4, M4X_LANES);
        return;
    }
    m4x_fw items[4];
    transpose_in_groups(items, fields);
    if (M4X_LIKELY(count == M4X_LANES)) {
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            store_groups(p + i * stride, 4 * stride, 4, M4X_GROUPS, items[i]);
        }
        return;
    }
    M4X_UNROLL
    for (size_t i = 0; i < M4X_LANES - 1; i++) {
        if (i < count) {
            m4x_f4_store(p + i * stride, group_of(items[i % 4], i / 4));
        }
    }
}

#endif
