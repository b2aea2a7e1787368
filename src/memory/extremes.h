/* Minima and maxima for which NEON's own instructions give what x86's do, and so need no compare
 * and select. */
#ifndef M4X_SRC_MEMORY_EXTREMES_H
#define M4X_SRC_MEMORY_EXTREMES_H

#include <mat4x/detail/simd.h>

/* m4x_fw_min() of two results of arithmetic, but for the sign of a zero or if `b` is NaN. */
M4X_FORCE_INLINE m4x_fw lower_of(m4x_fw a, m4x_fw b) {
#if M4X_ISA == M4X_ISA_NEON && defined(M4X_ARCH_ARM64)
    return vminnmq_f32(a, b);
#else
    return m4x_fw_min(a, b);
#endif
}

/* `a`, from -limit to limit, which is not zero. NaN stays NaN. */
M4X_FORCE_INLINE m4x_fw clamp_size(m4x_fw a, float limit) {
#if M4X_ISA == M4X_ISA_NEON
    return vminq_f32(m4x_fw_splat(limit), vmaxq_f32(m4x_fw_splat(-limit), a));
#else
    return m4x_fw_min(m4x_fw_splat(limit), m4x_fw_max(m4x_fw_splat(-limit), a));
#endif
}

#endif
