/* Quaternions with one per lane, in the order of operations of mat4x/inline/quat_blend.h. */
#ifndef M4X_SRC_KERNELS_QUAT_LANES_H
#define M4X_SRC_KERNELS_QUAT_LANES_H

#include <mat4x/quat.h>

enum { QUAT_FIELDS = 4 };

M4X_FORCE_INLINE m4x_fw quat_dot_lanes(const m4x_fw *a, const m4x_fw *b) {
    return m4x_fw_add(m4x_fw_madd(a[1], b[1], m4x_fw_mul(a[0], b[0])),
                      m4x_fw_madd(a[3], b[3], m4x_fw_mul(a[2], b[2])));
}

M4X_FORCE_INLINE void weigh_quats(m4x_fw *out, const m4x_fw *a, m4x_fw a_weight, const m4x_fw *b,
                                  m4x_fw b_weight) {
    M4X_UNROLL
    for (size_t i = 0; i < QUAT_FIELDS; i++) {
        out[i] = m4x_fw_madd(b[i], b_weight, m4x_fw_mul(a[i], a_weight));
    }
}

M4X_FORCE_INLINE void nlerp_lanes(m4x_fw *out, const m4x_fw *a, const m4x_fw *b, m4x_fw t) {
    const m4x_fw one = m4x_fw_splat(1), least = m4x_fw_splat(M4X_MIN_SAFE_SQUARE);
    weigh_quats(out, a, m4x_fw_sub(one, t), b, m4x_fw_flip_sign(t, quat_dot_lanes(a, b)));
    m4x_fw square = quat_dot_lanes(out, out);
    const m4x_mw is_zero = m4x_fw_less(square, least);
    if (!M4X_LIKELY(m4x_mw_bits(is_zero) == 0)) {
        square = m4x_fw_select(is_zero, one, square);
        M4X_UNROLL
        for (size_t i = 0; i < QUAT_FIELDS; i++) {
            out[i] = m4x_fw_select(is_zero, m4x_fw_splat(i == 3 ? 1.0f : 0.0f), out[i]);
        }
    }
    const m4x_fw to_unit = m4x_fw_div(one, m4x_fw_sqrt(square));
    M4X_UNROLL
    for (size_t i = 0; i < QUAT_FIELDS; i++) {
        out[i] = m4x_fw_mul(out[i], to_unit);
    }
}

M4X_FORCE_INLINE m4x_fw two_terms_lanes(m4x_fw x, const float *terms, size_t i, size_t count) {
    return i + 1 < count ? m4x_fw_madd(m4x_fw_splat(terms[i + 1]), x, m4x_fw_splat(terms[i]))
                         : m4x_fw_splat(terms[i]);
}

M4X_FORCE_INLINE m4x_fw polynomial_lanes(m4x_fw x, const float *terms, size_t count) {
    const size_t last_pair = (count - 1) / 2 * 2;
    m4x_fw sum = two_terms_lanes(x, terms, last_pair, count);
    M4X_UNROLL
    for (size_t i = last_pair; i > 0; i -= 2) {
        sum = m4x_fw_madd(sum, m4x_fw_mul(x, x), two_terms_lanes(x, terms, i - 2, count));
    }
    return sum;
}

M4X_FORCE_INLINE m4x_fw slerp_weight(m4x_fw share, m4x_fw to_unit, m4x_fw angle_square,
                                     m4x_fw whole_sinc) {
    const m4x_fw sinc = polynomial_lanes(m4x_fw_mul(m4x_fw_mul(share, share), angle_square),
                                         M4X_TERMS(m4x_sinc_terms));
    return m4x_fw_div(m4x_fw_mul(m4x_fw_mul(share, to_unit), sinc), whole_sinc);
}

/* Returns a bit for each lane that is within reach of the series. */
M4X_FORCE_INLINE uint32_t slerp_lanes(m4x_fw *out, const m4x_fw *a, const m4x_fw *b, m4x_fw t) {
    const m4x_fw one = m4x_fw_splat(1), zero = m4x_fw_splat(0), rest = m4x_fw_sub(one, t);
    const m4x_fw a_drift = m4x_fw_sub(quat_dot_lanes(a, a), one);
    const m4x_fw b_drift = m4x_fw_sub(quat_dot_lanes(b, b), one), dot = quat_dot_lanes(a, b);
    const m4x_fw limit = m4x_fw_splat(M4X_MAX_DRIFT);
    const m4x_mw in_reach = m4x_mw_and(m4x_mw_and(m4x_fw_less(m4x_fw_abs(a_drift), limit),
                                                  m4x_fw_less(m4x_fw_abs(b_drift), limit)),
                                       m4x_fw_equal(m4x_fw_min(m4x_fw_abs(t), one), t));
    const m4x_fw a_to_unit = polynomial_lanes(a_drift, M4X_TERMS(m4x_inverse_length_terms));
    const m4x_fw b_to_unit = polynomial_lanes(b_drift, M4X_TERMS(m4x_inverse_length_terms));
    const m4x_fw versine = m4x_fw_select(
        in_reach, m4x_fw_nmadd(m4x_fw_abs(dot), m4x_fw_mul(a_to_unit, b_to_unit), one), zero);
    const m4x_fw angle_square =
        m4x_fw_mul(versine, polynomial_lanes(versine, M4X_TERMS(m4x_angle_square_terms)));
    const m4x_fw sinc = polynomial_lanes(angle_square, M4X_TERMS(m4x_sinc_terms));
    weigh_quats(out, a, slerp_weight(rest, a_to_unit, angle_square, sinc), b,
                m4x_fw_flip_sign(slerp_weight(t, b_to_unit, angle_square, sinc), dot));
    return m4x_mw_bits(in_reach);
}

M4X_FORCE_INLINE void quat_mul_lanes(m4x_fw *out, const m4x_fw *a, const m4x_fw *b) {
    const m4x_fw minus = m4x_fw_splat(-1);
    const m4x_fw minus_x = m4x_fw_flip_sign(b[0], minus), minus_y = m4x_fw_flip_sign(b[1], minus),
                 minus_z = m4x_fw_flip_sign(b[2], minus);
    out[0] = m4x_fw_combine(a, b[3], b[2], minus_y, m4x_fw_mul(a[3], b[0]));
    out[1] = m4x_fw_combine(a, minus_z, b[3], b[0], m4x_fw_mul(a[3], b[1]));
    out[2] = m4x_fw_combine(a, b[1], minus_x, b[3], m4x_fw_mul(a[3], b[2]));
    out[3] = m4x_fw_combine(a, minus_x, minus_y, minus_z, m4x_fw_mul(a[3], b[3]));
}

#endif
