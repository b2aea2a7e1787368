/* The m4x_vec2 functions of vec.h. */
#ifndef M4X_INLINE_VEC2_H
#define M4X_INLINE_VEC2_H

#include "../vec.h"
#include "length.h"

M4X_INLINE m4x_vec2 m4x_vec2_add(m4x_vec2 a, m4x_vec2 b) {
    const m4x_vec2 result = {m4x_f1_add(a.x, b.x), m4x_f1_add(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_sub(m4x_vec2 a, m4x_vec2 b) {
    const m4x_vec2 result = {m4x_f1_sub(a.x, b.x), m4x_f1_sub(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_mul(m4x_vec2 a, m4x_vec2 b) {
    const m4x_vec2 result = {m4x_f1_mul(a.x, b.x), m4x_f1_mul(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_div(m4x_vec2 a, m4x_vec2 b) {
    const m4x_vec2 result = {m4x_f1_div(a.x, b.x), m4x_f1_div(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_scale(m4x_vec2 v, float factor) {
    const m4x_vec2 result = {m4x_f1_mul(v.x, factor), m4x_f1_mul(v.y, factor)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_add_scaled(m4x_vec2 a, m4x_vec2 b, float factor) {
    const m4x_vec2 result = {m4x_f1_madd(b.x, factor, a.x), m4x_f1_madd(b.y, factor, a.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_negate(m4x_vec2 v) {
    const m4x_vec2 result = {m4x_f1_negate(v.x), m4x_f1_negate(v.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_abs(m4x_vec2 v) {
    const m4x_vec2 result = {m4x_f1_abs(v.x), m4x_f1_abs(v.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_min(m4x_vec2 a, m4x_vec2 b) {
    M4X_RECEIVE(a);
    M4X_RECEIVE(b);
    const m4x_vec2 result = {m4x_f1_min(a.x, b.x), m4x_f1_min(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_max(m4x_vec2 a, m4x_vec2 b) {
    M4X_RECEIVE(a);
    M4X_RECEIVE(b);
    const m4x_vec2 result = {m4x_f1_max(a.x, b.x), m4x_f1_max(a.y, b.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_clamp(m4x_vec2 v, m4x_vec2 low, m4x_vec2 high) {
    const m4x_vec2 result = {m4x_f1_clamp(v.x, low.x, high.x), m4x_f1_clamp(v.y, low.y, high.y)};
    return result;
}

M4X_INLINE m4x_vec2 m4x_vec2_lerp(m4x_vec2 a, m4x_vec2 b, float t) {
    return m4x_vec2_add_scaled(m4x_vec2_scale(b, t), a, m4x_f1_sub(1, t));
}

M4X_INLINE float m4x_vec2_dot(m4x_vec2 a, m4x_vec2 b) {
    return m4x_f1_madd(a.y, b.y, m4x_f1_mul(a.x, b.x));
}

M4X_INLINE float m4x_vec2_length_squared(m4x_vec2 v) { return m4x_vec2_dot(v, v); }

M4X_INLINE float m4x_vec2_length(m4x_vec2 v) {
    const float square = m4x_vec2_dot(v, v);
    return M4X_LIKELY(m4x_is_safe_square(square)) ? m4x_f1_sqrt(square)
                                                  : m4x_length_slow(v.x, v.y, 0, 0);
}

M4X_INLINE float m4x_vec2_distance_squared(m4x_vec2 a, m4x_vec2 b) {
    return m4x_vec2_length_squared(m4x_vec2_sub(a, b));
}

M4X_INLINE float m4x_vec2_distance(m4x_vec2 a, m4x_vec2 b) {
    return m4x_vec2_length(m4x_vec2_sub(a, b));
}

M4X_INLINE m4x_vec2 m4x_vec2_normalize(m4x_vec2 v) {
    const m4x_vec4 unit = m4x_f4_to_vec4(
        m4x_f4_normalize_by(m4x_f4_set(v.x, v.y, 0, 0), m4x_f4_splat(m4x_vec2_dot(v, v))));
    const m4x_vec2 result = {unit.x, unit.y};
    return result;
}

M4X_INLINE bool m4x_vec2_approx_equal(m4x_vec2 a, m4x_vec2 b, float tolerance) {
    return m4x_f4_is_within(
        m4x_f4_sub(m4x_f4_load2((const float *)&a), m4x_f4_load2((const float *)&b)), tolerance);
}

#endif
