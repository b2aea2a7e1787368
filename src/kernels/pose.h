/* Blends with one item per lane, in the order of operations of mat4x/inline/quat_blend.h. */
#ifndef M4X_SRC_KERNELS_POSE_H
#define M4X_SRC_KERNELS_POSE_H

#include "../memory/memory.h"

#include <mat4x/pose.h>

enum { QUAT_FIELDS = 4, POSE_TRANSLATION = 0, POSE_ROTATION = 3, POSE_SCALE = 7, POSE_FIELDS = 10 };

M4X_FORCE_INLINE m4x_fw load_blend_weights(const float *each, float all, size_t first,
                                           size_t count) {
    m4x_fw weights = m4x_fw_splat(all);
    if (each) {
        load_fields(&weights, each + first, 1, count);
    }
    return weights;
}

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
    const m4x_fw one = m4x_fw_splat(1), least = m4x_fw_splat(M4X_MIN_BLEND_SQUARE);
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

M4X_FORCE_INLINE m4x_fw polynomial_lanes(m4x_fw x, const float *terms, size_t count) {
    m4x_fw sum = m4x_fw_splat(terms[count - 1]);
    M4X_UNROLL
    for (size_t i = 2; i <= count; i++) {
        sum = m4x_fw_madd(sum, x, m4x_fw_splat(terms[count - i]));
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

static M4X_NOINLINE void finish_slerps(m4x_quat *out, const m4x_quat *results, uint32_t done,
                                       const m4x_quat *a, const m4x_quat *b, const float *t,
                                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        out[i] = done >> i & 1 ? results[i] : m4x_quat_slerp_slow(a[i], b[i], t[i]);
    }
}

M4X_FORCE_INLINE void slerp_block(float *out, const float *a, const float *b, const float *each,
                                  float all, size_t first, size_t count) {
    const size_t at = first * QUAT_FIELDS;
    const m4x_fw t = load_blend_weights(each, all, first, count);
    m4x_fw from[QUAT_FIELDS], to[QUAT_FIELDS], result[QUAT_FIELDS];
    load_fields(from, a + at, QUAT_FIELDS, count);
    load_fields(to, b + at, QUAT_FIELDS, count);
    const uint32_t done = slerp_lanes(result, from, to, t), wanted = (1u << count) - 1;
    if (M4X_LIKELY((done & wanted) == wanted)) {
        store_fields(out + at, result, QUAT_FIELDS, count);
        return;
    }
    float results[M4X_LANES * QUAT_FIELDS], weights[M4X_LANES];
    store_fields(results, result, QUAT_FIELDS, M4X_LANES);
    m4x_fw_store(weights, t);
    finish_slerps((m4x_quat *)(out + at), (const m4x_quat *)results, done,
                  (const m4x_quat *)(a + at), (const m4x_quat *)(b + at), weights, count);
}

M4X_FORCE_INLINE void nlerp_block(float *out, const float *a, const float *b, const float *each,
                                  float all, size_t first, size_t count) {
    m4x_fw from[QUAT_FIELDS], to[QUAT_FIELDS], result[QUAT_FIELDS];
    load_fields(from, a + first * QUAT_FIELDS, QUAT_FIELDS, count);
    load_fields(to, b + first * QUAT_FIELDS, QUAT_FIELDS, count);
    nlerp_lanes(result, from, to, load_blend_weights(each, all, first, count));
    store_fields(out + first * QUAT_FIELDS, result, QUAT_FIELDS, count);
}

M4X_FORCE_INLINE m4x_fw lerp_lanes(m4x_fw a, m4x_fw b, m4x_fw t) {
    return m4x_fw_madd(b, t, m4x_fw_nmadd(a, t, a));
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

M4X_FORCE_INLINE void blend_pose_lanes(m4x_fw *out, const m4x_fw *a, const m4x_fw *b, m4x_fw t) {
    nlerp_lanes(out + POSE_ROTATION, a + POSE_ROTATION, b + POSE_ROTATION, t);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        out[POSE_TRANSLATION + i] = lerp_lanes(a[POSE_TRANSLATION + i], b[POSE_TRANSLATION + i], t);
        out[POSE_SCALE + i] = lerp_lanes(a[POSE_SCALE + i], b[POSE_SCALE + i], t);
    }
}

M4X_FORCE_INLINE void add_pose_lanes(m4x_fw *out, const m4x_fw *base, const m4x_fw *layer,
                                     m4x_fw t) {
    const m4x_fw zero = m4x_fw_splat(0), one = m4x_fw_splat(1),
                 identity[] = {zero, zero, zero, one};
    m4x_fw rotation[QUAT_FIELDS];
    nlerp_lanes(rotation, identity, layer + POSE_ROTATION, t);
    quat_mul_lanes(out + POSE_ROTATION, base + POSE_ROTATION, rotation);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        out[POSE_TRANSLATION + i] =
            m4x_fw_madd(layer[POSE_TRANSLATION + i], t, base[POSE_TRANSLATION + i]);
        out[POSE_SCALE + i] = m4x_fw_mul(base[POSE_SCALE + i],
                                         m4x_fw_madd(layer[POSE_SCALE + i], t, m4x_fw_sub(one, t)));
    }
}

M4X_FORCE_INLINE void pose_block(bool additive, float *out, const float *a, const float *b,
                                 const float *each, float all, size_t first, size_t count) {
    const m4x_fw t = load_blend_weights(each, all, first, count);
    m4x_fw from[POSE_FIELDS], to[POSE_FIELDS], result[POSE_FIELDS];
    load_fields(from, a + first * POSE_FIELDS, POSE_FIELDS, count);
    load_fields(to, b + first * POSE_FIELDS, POSE_FIELDS, count);
    if (additive) {
        add_pose_lanes(result, from, to, t);
    } else {
        blend_pose_lanes(result, from, to, t);
    }
    store_fields(out + first * POSE_FIELDS, result, POSE_FIELDS, count);
}

static void slerp_quats(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    IN_BLOCKS(M4X_LANES, count, slerp_block, out, a, b, each, all);
}

static void nlerp_quats(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    IN_BLOCKS(M4X_LANES, count, nlerp_block, out, a, b, each, all);
}

static void blend_poses(float *out, const float *a, const float *b, const float *each, float all,
                        size_t count) {
    IN_BLOCKS(M4X_LANES, count, pose_block, false, out, a, b, each, all);
}

static void add_poses(float *out, const float *a, const float *b, const float *each, float all,
                      size_t count) {
    IN_BLOCKS(M4X_LANES, count, pose_block, true, out, a, b, each, all);
}

#define POSE_KERNELS \
    .slerp = slerp_quats, .nlerp = nlerp_quats, .blend = blend_poses, .add = add_poses

#endif
