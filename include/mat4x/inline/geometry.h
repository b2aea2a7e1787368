/* Small steps on registers, which cameras, bounds and GPU layouts share. */
#ifndef M4X_INLINE_GEOMETRY_H
#define M4X_INLINE_GEOMETRY_H

#include "../transform.h"

#define M4X_TINY_LENGTH 8.67361738e-19f /* 2^-60 */
#define M4X_HUGE_LENGTH 1.1529215e18f   /* 2^60 */

M4X_FORCE_INLINE m4x_f4 m4x_f4_from_vec3(m4x_vec3 v) { return m4x_f4_set(v.x, v.y, v.z, 0.0f); }

M4X_FORCE_INLINE m4x_f4 m4x_f4_without_w(m4x_f4 a) { return m4x_f4_keep(a, 1, 1, 1, 0); }

/* NaN stays NaN. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_clamp_size(m4x_f4 a, float limit) {
    return m4x_f4_min(m4x_f4_splat(limit), m4x_f4_max(m4x_f4_splat(-limit), a));
}

/* Lanes between 2^-100 and 2^100: sums of products that neither underflow nor overflow has hurt. */
M4X_FORCE_INLINE m4x_m4 m4x_f4_is_moderate(m4x_f4 a) {
    return m4x_m4_and(m4x_f4_less(m4x_f4_splat(7.88860905e-31f), a),
                      m4x_f4_less(a, m4x_f4_splat(1.2676506e30f)));
}

/* The last lane is of no use. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_cross(m4x_f4 a, m4x_f4 b) {
    const m4x_f4 zxy = m4x_f4_cross_zxy(a, b);
    return M4X_F4_SWIZZLE(zxy, 1, 2, 0, 0);
}

/* In each lane, the dot product of the vectors that three registers hold there. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_dot_lanes(const m4x_f4 *a, const m4x_f4 *b) {
    return m4x_f4_weigh(a, b[0], b[1], b[2]);
}

#endif
