/* An affine transform across AFFINE_REGISTERS registers, with one row per group. What a spare group
 * holds is harmless, and is never stored. */
#ifndef M4X_SRC_MEMORY_AFFINES_H
#define M4X_SRC_MEMORY_AFFINES_H

#include "memory.h"

#include <mat4x/types.h>

enum { AFFINE_REGISTERS = (3 + M4X_GROUPS - 1) / M4X_GROUPS };

#if M4X_GROUPS == 4

M4X_FORCE_INLINE void load_affine(m4x_fw *rows, const m4x_affine *a) {
    rows[0] = _mm512_maskz_loadu_ps(0x0FFF, a);
}

M4X_FORCE_INLINE void store_affine(m4x_affine *a, const m4x_fw *rows) {
    _mm512_mask_storeu_ps(a, 0x0FFF, rows[0]);
}

#else

M4X_FORCE_INLINE void load_affine(m4x_fw *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row += M4X_GROUPS) {
        rows[row / M4X_GROUPS] =
            row < 2 ? m4x_fw_load((const float *)a + 4 * row) : m4x_fw_broadcast(a->rows[row]);
    }
}

M4X_FORCE_INLINE void store_affine(m4x_affine *a, const m4x_fw *rows) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row += M4X_GROUPS) {
        store_groups((float *)a + 4 * row, 4, 4, row < 2 ? M4X_GROUPS : 1, rows[row / M4X_GROUPS]);
    }
}

#endif

/* Each row of `a` in every group of its own register. */
M4X_FORCE_INLINE void broadcast_rows(m4x_fw *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_fw_broadcast(a->rows[i]);
    }
}

#endif
