/* The m4x_vec4 functions of vec.h. */
#ifndef M4X_INLINE_VEC4_H
#define M4X_INLINE_VEC4_H

#include "../vec.h"
#include "length.h"

M4X_INLINE m4x_vec4 m4x_vec4_add(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_add(a.x, b.x), m4x_f1_add(a.y, b.y), m4x_f1_add(a.z, b.z),
                             m4x_f1_add(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_sub(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_sub(a.x, b.x), m4x_f1_sub(a.y, b.y), m4x_f1_sub(a.z, b.z),
                             m4x_f1_sub(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_mul(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_mul(a.x, b.x), m4x_f1_mul(a.y, b.y), m4x_f1_mul(a.z, b.z),
                             m4x_f1_mul(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_div(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_div(a.x, b.x), m4x_f1_div(a.y, b.y), m4x_f1_div(a.z, b.z),
                             m4x_f1_div(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_scale(m4x_vec4 v, float factor) {
    const m4x_vec4 result = {m4x_f1_mul(v.x, factor), m4x_f1_mul(v.y, factor),
                             m4x_f1_mul(v.z, factor), m4x_f1_mul(v.w, factor)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_add_scaled(m4x_vec4 a, m4x_vec4 b, float factor) {
    const m4x_vec4 result = {m4x_f1_madd(b.x, factor, a.x), m4x_f1_madd(b.y, factor, a.y),
                             m4x_f1_madd(b.z, factor, a.z), m4x_f1_madd(b.w, factor, a.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_negate(m4x_vec4 v) {
    const m4x_vec4 result = {m4x_f1_negate(v.x), m4x_f1_negate(v.y), m4x_f1_negate(v.z),
                             m4x_f1_negate(v.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_abs(m4x_vec4 v) {
    const m4x_vec4 result = {m4x_f1_abs(v.x), m4x_f1_abs(v.y), m4x_f1_abs(v.z), m4x_f1_abs(v.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_min(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_min(a.x, b.x), m4x_f1_min(a.y, b.y), m4x_f1_min(a.z, b.z),
                             m4x_f1_min(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_max(m4x_vec4 a, m4x_vec4 b) {
    const m4x_vec4 result = {m4x_f1_max(a.x, b.x), m4x_f1_max(a.y, b.y), m4x_f1_max(a.z, b.z),
                             m4x_f1_max(a.w, b.w)};
    return result;
}

M4X_INLINE m4x_vec4 m4x_vec4_clamp(m4x_vec4 v, m4x_vec4 low, m4x_vec4 high) {
    return m4x_f4_to_vec4(
        m4x_f4_min(m4x_f4_max(m4x_f4_from_argument(&v), m4x_f4_from_argument(&low)),
                   m4x_f4_from_argument(&high)));
}

M4X_INLINE m4x_vec4 m4x_vec4_lerp(m4x_vec4 a, m4x_vec4 b, float t) {
    return m4x_vec4_add_scaled(m4x_vec4_scale(b, t), a, m4x_f1_sub(1, t));
}

M4X_INLINE float m4x_vec4_dot(m4x_vec4 a, m4x_vec4 b) {
    return m4x_f4_first(m4x_f4_dot(m4x_f4_from_argument(&a), m4x_f4_from_argument(&b)));
}

M4X_INLINE float m4x_vec4_length_squared(m4x_vec4 v) { return m4x_vec4_dot(v, v); }

M4X_INLINE float m4x_vec4_length(m4x_vec4 v) {
    const float square = m4x_vec4_dot(v, v);
    return M4X_LIKELY(m4x_is_safe_square(square)) ? m4x_f1_sqrt(square)
                                                  : m4x_length_slow(v.x, v.y, v.z, v.w);
}

M4X_INLINE float m4x_vec4_distance_squared(m4x_vec4 a, m4x_vec4 b) {
    return m4x_vec4_length_squared(m4x_vec4_sub(a, b));
}

M4X_INLINE float m4x_vec4_distance(m4x_vec4 a, m4x_vec4 b) {
    return m4x_vec4_length(m4x_vec4_sub(a, b));
}

M4X_INLINE m4x_vec4 m4x_vec4_normalize(m4x_vec4 v) {
    const m4x_f4 lanes = m4x_f4_from_argument(&v);
    return m4x_f4_to_vec4(m4x_f4_normalize_by(lanes, m4x_f4_dot(lanes, lanes)));
}

M4X_INLINE bool m4x_vec4_approx_equal(m4x_vec4 a, m4x_vec4 b, float tolerance) {
    const m4x_vec4 gap = m4x_vec4_abs(m4x_vec4_sub(a, b));
    return gap.x <= tolerance && gap.y <= tolerance && gap.z <= tolerance && gap.w <= tolerance;
}

M4X_INLINE m4x_vec4 m4x_vec4_reflect(m4x_vec4 v, m4x_vec4 normal) {
    return m4x_vec4_add_scaled(v, normal, m4x_f1_mul(-2.0f, m4x_vec4_dot(v, normal)));
}

M4X_INLINE m4x_vec4 m4x_vec4_from_vec3(m4x_vec3 v, float w) {
    const m4x_vec4 result = {v.x, v.y, v.z, w};
    return result;
}

#endif
