/* Turns one item per group into one item per lane, and back. */
#ifndef M4X_SRC_MEMORY_TRANSPOSE_H
#define M4X_SRC_MEMORY_TRANSPOSE_H

#include <mat4x/detail/simd.h>

M4X_FORCE_INLINE void transpose_in_groups(m4x_fw *out, const m4x_fw *in) {
    M4X_TRANSPOSE_FOUR(m4x_fw, out, in);
}

#endif
