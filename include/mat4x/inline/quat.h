/* Quaternion algebra for quat.h. */
#ifndef M4X_INLINE_QUAT_H
#define M4X_INLINE_QUAT_H

#include "../quat.h"
#include "../vec.h"

M4X_BEGIN_C
M4X_API M4X_RARE_AND_PURE m4x_quat m4x_quat_inverse_slow(m4x_quat q);
M4X_API M4X_RARE_AND_PURE m4x_quat m4x_quat_normalize_slow(m4x_quat q);
M4X_END_C

M4X_FORCE_INLINE m4x_f4 m4x_f4_from_quat(m4x_quat q) { return m4x_f4_from_argument(&q); }

/* What a slow path returned. Once it is in a register, the fast path's result can stay in one. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_slow(m4x_quat q) { return m4x_f4_set(q.x, q.y, q.z, q.w); }

M4X_FORCE_INLINE m4x_quat m4x_f4_to_quat(m4x_f4 a) {
#if M4X_ISA == M4X_ISA_SCALAR /* as in m4x_f4_to_vec4() */
    const m4x_quat result = {a.lane[0], a.lane[1], a.lane[2], a.lane[3]};
#elif M4X_PASSES_PAIRS
    const m4x_quat result = m4x_f4_to_pairs(a).quat;
#else
    m4x_quat result;
    M4X_MEMCPY(&result, &a, sizeof result);
#endif
    return result;
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_with_signs(m4x_f4 a, float x, float y, float z, float w) {
    return m4x_f4_flip_sign(a, m4x_f4_set(x, y, z, w));
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_quat_mul(m4x_f4 a, m4x_f4 b) {
    const m4x_f4 ijk_times_b[3] = {m4x_f4_with_signs(M4X_F4_SWIZZLE(b, 3, 2, 1, 0), 1, -1, 1, -1),
                                   m4x_f4_with_signs(M4X_F4_SWIZZLE(b, 2, 3, 0, 1), 1, 1, -1, -1),
                                   m4x_f4_with_signs(M4X_F4_SWIZZLE(b, 1, 0, 3, 2), -1, 1, 1, -1)};
    return m4x_f4_combine(ijk_times_b, M4X_F4_LANE(a, 0), M4X_F4_LANE(a, 1), M4X_F4_LANE(a, 2),
                          m4x_f4_mul(b, M4X_F4_LANE(a, 3)));
}

M4X_INLINE m4x_quat m4x_quat_identity(void) {
    const m4x_quat identity = {0, 0, 0, 1};
    return identity;
}

M4X_INLINE m4x_quat m4x_quat_mul(m4x_quat a, m4x_quat b) {
    return m4x_f4_to_quat(m4x_f4_quat_mul(m4x_f4_from_quat(a), m4x_f4_from_quat(b)));
}

M4X_INLINE m4x_quat m4x_quat_conjugate(m4x_quat q) {
    return m4x_f4_to_quat(m4x_f4_with_signs(m4x_f4_from_quat(q), -1, -1, -1, 1));
}

M4X_INLINE float m4x_quat_dot(m4x_quat a, m4x_quat b) {
    return m4x_f4_first(m4x_f4_dot(m4x_f4_from_quat(a), m4x_f4_from_quat(b)));
}

M4X_INLINE m4x_quat m4x_quat_inverse(m4x_quat q) {
    const m4x_f4 v = m4x_f4_from_quat(q), square = m4x_f4_dot(v, v);
    return m4x_f4_to_quat(M4X_LIKELY(m4x_is_safe_square(m4x_f4_first(square)))
                              ? m4x_f4_div(m4x_f4_with_signs(v, -1, -1, -1, 1), square)
                              : m4x_f4_from_slow(m4x_quat_inverse_slow(m4x_f4_to_quat(v))));
}

M4X_INLINE m4x_quat m4x_quat_normalize(m4x_quat q) {
    const m4x_f4 v = m4x_f4_from_quat(q), square = m4x_f4_dot(v, v);
    return m4x_f4_to_quat(M4X_LIKELY(m4x_is_safe_square(m4x_f4_first(square)))
                              ? m4x_f4_div(v, m4x_f4_sqrt(square))
                              : m4x_f4_from_slow(m4x_quat_normalize_slow(m4x_f4_to_quat(v))));
}

M4X_INLINE bool m4x_quat_approx_equal(m4x_quat a, m4x_quat b, float tolerance) {
    const m4x_f4 p = m4x_f4_from_quat(a), q = m4x_f4_from_quat(b);
    return m4x_f4_is_within(m4x_f4_sub(p, q), tolerance) ||
           m4x_f4_is_within(m4x_f4_add(p, q), tolerance);
}

M4X_INLINE m4x_vec3 m4x_quat_rotate(m4x_quat q, m4x_vec3 v) {
    const m4x_vec3 axis = {q.x, q.y, q.z}, twice_axis = m4x_vec3_add(axis, axis);
    const m4x_vec3 sideways = m4x_vec3_cross(twice_axis, v);
    return m4x_vec3_add(m4x_vec3_add_scaled(v, sideways, q.w), m4x_vec3_cross(axis, sideways));
}

#endif
