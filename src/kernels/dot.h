/* The dot product of 3-vectors that are one to a lane. */
#ifndef M4X_SRC_KERNELS_DOT_H
#define M4X_SRC_KERNELS_DOT_H

#include <mat4x/detail/simd.h>

/* The components of each vector are `step` registers apart. */
M4X_FORCE_INLINE m4x_fw dot_with_step(const m4x_fw *a, const m4x_fw *b, size_t step) {
    return m4x_fw_madd(a[2 * step], b[2 * step],
                       m4x_fw_madd(a[step], b[step], m4x_fw_mul(a[0], b[0])));
}

M4X_FORCE_INLINE m4x_fw dot_lanes(const m4x_fw *a, const m4x_fw *b) {
    return dot_with_step(a, b, 1);
}

#endif
