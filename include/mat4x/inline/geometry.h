/* Small steps on registers, which cameras, bounds and GPU layouts share. */
#ifndef M4X_INLINE_GEOMETRY_H
#define M4X_INLINE_GEOMETRY_H

#include "../mat4.h"

#define M4X_TINY_LENGTH 8.67361738e-19f /* 2^-60 */
#define M4X_HUGE_LENGTH 1.1529215e18f   /* 2^60 */

M4X_FORCE_INLINE m4x_f4 m4x_f4_from_vec3(m4x_vec3 v) { return m4x_f4_set(v.x, v.y, v.z, 0.0f); }

M4X_FORCE_INLINE m4x_f4 m4x_f4_without_w(m4x_f4 a) {
    const m4x_f4 zero = m4x_f4_splat(0.0f);
    return m4x_f4_select(m4x_f4_less(zero, m4x_f4_set(1.0f, 1.0f, 1.0f, 0.0f)), a, zero);
}

/* NaN stays NaN. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_clamp_size(m4x_f4 a, float limit) {
    return m4x_f4_min(m4x_f4_splat(limit), m4x_f4_max(m4x_f4_splat(-limit), a));
}

/* Lanes between 2^-100 and 2^100: sums of products that neither underflow nor overflow has hurt. */
M4X_FORCE_INLINE m4x_m4 m4x_f4_is_moderate(m4x_f4 a) {
    return m4x_m4_and(m4x_f4_less(m4x_f4_splat(7.88860905e-31f), a),
                      m4x_f4_less(a, m4x_f4_splat(1.2676506e30f)));
}

/* Four rows: the last is (0, 0, 0, 1). */
M4X_FORCE_INLINE void m4x_f4_load_four_rows(m4x_f4 *rows, const m4x_affine *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_f4_load(m->rows[i]);
    }
    rows[3] = m4x_f4_set(0.0f, 0.0f, 0.0f, 1.0f);
}

/* `out` may be `in`. */
M4X_FORCE_INLINE void m4x_f4_transpose(m4x_f4 *out, const m4x_f4 *in) {
    const m4x_f4 low01 = m4x_f4_zip_low(in[0], in[1]), high01 = m4x_f4_zip_high(in[0], in[1]);
    const m4x_f4 low23 = m4x_f4_zip_low(in[2], in[3]), high23 = m4x_f4_zip_high(in[2], in[3]);
    out[0] = M4X_F4_SHUFFLE(low01, low23, 0, 1, 0, 1);
    out[1] = M4X_F4_SHUFFLE(low01, low23, 2, 3, 2, 3);
    out[2] = M4X_F4_SHUFFLE(high01, high23, 0, 1, 0, 1);
    out[3] = M4X_F4_SHUFFLE(high01, high23, 2, 3, 2, 3);
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_cross(m4x_f4 a, m4x_f4 b) {
    const m4x_f4 zxy = m4x_f4_nmadd(M4X_F4_SWIZZLE(a, 1, 2, 0, 3), b,
                                    m4x_f4_mul(a, M4X_F4_SWIZZLE(b, 1, 2, 0, 3)));
    return M4X_F4_SWIZZLE(zxy, 1, 2, 0, 3);
}

/* In each lane, the dot product of the vectors that three registers hold there. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_dot_lanes(const m4x_f4 *a, const m4x_f4 *b) {
    return m4x_f4_madd(a[2], b[2], m4x_f4_madd(a[1], b[1], m4x_f4_mul(a[0], b[0])));
}

#endif
