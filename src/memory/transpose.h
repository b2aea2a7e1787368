/* Turns one item per group into one item per lane, and back. */
#ifndef M4X_SRC_MEMORY_TRANSPOSE_H
#define M4X_SRC_MEMORY_TRANSPOSE_H

#include <mat4x/detail/simd.h>

M4X_FORCE_INLINE void transpose_in_groups(m4x_fw *out, const m4x_fw *in) {
    M4X_TRANSPOSE_FOUR(m4x_fw, out, in);
}

/* NEON transposes as it loads. */
enum { LOADS_TRANSPOSED = M4X_ISA == M4X_ISA_NEON };

/* The transpose of the 4x4 matrix at `p`, in M4X_MAT4_REGISTERS. */
M4X_FORCE_INLINE void load_transposed(m4x_fw *m, const float *p) {
#if M4X_ISA == M4X_ISA_NEON
    const float32x4x4_t loaded = vld4q_f32(p);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        m[i] = loaded.val[i];
    }
#else
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        m[i] = m4x_fw_load(p + i * M4X_LANES);
    }
    m4x_fw_transpose_mat4(m);
#endif
}

#endif
