/* nlerp and slerp for quat.h, with one quaternion across a register. src/kernels/quat_lanes.h does
 * the same operations in the same order with one per lane. */
#ifndef M4X_INLINE_QUAT_BLEND_H
#define M4X_INLINE_QUAT_BLEND_H

#include "quat.h"
#include "series.h"

/* Slerp weighs its ends by sin(t a) / sin(a) = t sinc(t a) / sinc(a), which needs the angle only
 * as a square, and that is smooth in the dot product. */

/* a^2 / (1 - cos a) in 1 - cos a, up to a right angle. */
/* clang-format off */
static const float m4x_angle_square_terms[8] = {
    2, 0.333333536f, 0.0888691413f, 0.0288801454f,
    0.00838988013f, 0.00851317397f, -0.00441365669f, 0.00382851749f};
/* clang-format on */

/* 1 / sqrt(1 + e) in e, up to M4X_MAX_DRIFT in size. */
static const float m4x_inverse_length_terms[3] = {1, -0.5f, 0.375f};
#define M4X_MAX_DRIFT 0.00390625f /* 2^-8 */

M4X_BEGIN_C
M4X_API M4X_RARE_AND_PURE m4x_quat m4x_quat_slerp_slow(m4x_quat a, m4x_quat b, float t);
M4X_END_C

M4X_FORCE_INLINE m4x_f4 m4x_f4_nlerp(m4x_f4 from, m4x_f4 to, float t) {
    const m4x_f4 to_weight = m4x_f4_flip_sign(m4x_f4_splat(t), m4x_f4_dot(from, to));
    const m4x_f4 blend =
        m4x_f4_madd(to, to_weight, m4x_f4_mul(from, m4x_f4_splat(m4x_f1_sub(1, t))));
    const m4x_f4 square = m4x_f4_dot(blend, blend);
    const bool is_zero = m4x_f4_first(square) < M4X_MIN_SAFE_SQUARE;
    return M4X_LIKELY(!is_zero)
               ? m4x_f4_mul(blend, m4x_f4_div(m4x_f4_splat(1), m4x_f4_sqrt(square)))
               : m4x_f4_set(0, 0, 0, 1);
}

/* `drifts` holds the squared lengths less 1. It and what follows from it are about `from` in lane 0
 * and about `to` in lane 1. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_slerp(m4x_f4 from, m4x_f4 to, float t, m4x_f4 drifts) {
    const m4x_f4 to_unit = m4x_f4_polynomial(drifts, M4X_TERMS(m4x_inverse_length_terms));
    const m4x_f4 both_to_unit = m4x_f4_mul(to_unit, M4X_F4_SWIZZLE(to_unit, 1, 0, 3, 2));
    const m4x_f4 dot = m4x_f4_dot(from, to);
    const m4x_f4 versine = m4x_f4_nmadd(m4x_f4_abs(dot), both_to_unit, m4x_f4_splat(1));
    const m4x_f4 angle_square =
        m4x_f4_mul(versine, m4x_f4_polynomial(versine, M4X_TERMS(m4x_angle_square_terms)));
    const m4x_f4 shares = m4x_f4_set(m4x_f1_sub(1, t), t, 1, 1);
    const m4x_f4 sincs = m4x_f4_polynomial(m4x_f4_mul(m4x_f4_mul(shares, shares), angle_square),
                                           M4X_TERMS(m4x_sinc_terms));
    const m4x_f4 weights =
        m4x_f4_div(m4x_f4_mul(m4x_f4_mul(shares, to_unit), sincs), M4X_F4_LANE(sincs, 2));
    return m4x_f4_madd(to, m4x_f4_flip_sign(M4X_F4_LANE(weights, 1), dot),
                       m4x_f4_mul(from, M4X_F4_LANE(weights, 0)));
}

M4X_INLINE m4x_quat m4x_quat_nlerp(m4x_quat a, m4x_quat b, float t) {
    return m4x_f4_to_quat(m4x_f4_nlerp(m4x_f4_from_quat(a), m4x_f4_from_quat(b), t));
}

M4X_INLINE m4x_quat m4x_quat_slerp(m4x_quat a, m4x_quat b, float t) {
    const m4x_f4 from = m4x_f4_from_quat(a), to = m4x_f4_from_quat(b);
    const m4x_f4 drifts =
        m4x_f4_sub(m4x_f4_zip_low(m4x_f4_dot(from, from), m4x_f4_dot(to, to)), m4x_f4_splat(1));
    const m4x_m4 nearly_unit = m4x_f4_less(m4x_f4_abs(drifts), m4x_f4_splat(M4X_MAX_DRIFT));
    return m4x_f4_to_quat(
        M4X_LIKELY(m4x_m4_all(nearly_unit) && t >= 0 && t <= 1)
            ? m4x_f4_slerp(from, to, t, drifts)
            : m4x_f4_from_slow(m4x_quat_slerp_slow(m4x_f4_to_quat(from), m4x_f4_to_quat(to), t)));
}

#endif
