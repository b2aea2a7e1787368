/* The m4x_vec3 functions of vec.h. */
#ifndef M4X_INLINE_VEC3_H
#define M4X_INLINE_VEC3_H

#include "../vec.h"
#include "length.h"

M4X_INLINE m4x_vec3 m4x_vec3_add(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_add(a.x, b.x), m4x_f1_add(a.y, b.y), m4x_f1_add(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_sub(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_sub(a.x, b.x), m4x_f1_sub(a.y, b.y), m4x_f1_sub(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_mul(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_mul(a.x, b.x), m4x_f1_mul(a.y, b.y), m4x_f1_mul(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_div(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_div(a.x, b.x), m4x_f1_div(a.y, b.y), m4x_f1_div(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_scale(m4x_vec3 v, float factor) {
    const m4x_vec3 result = {m4x_f1_mul(v.x, factor), m4x_f1_mul(v.y, factor),
                             m4x_f1_mul(v.z, factor)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_add_scaled(m4x_vec3 a, m4x_vec3 b, float factor) {
    const m4x_vec3 result = {m4x_f1_madd(b.x, factor, a.x), m4x_f1_madd(b.y, factor, a.y),
                             m4x_f1_madd(b.z, factor, a.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_negate(m4x_vec3 v) {
    const m4x_vec3 result = {m4x_f1_negate(v.x), m4x_f1_negate(v.y), m4x_f1_negate(v.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_abs(m4x_vec3 v) {
    const m4x_vec3 result = {m4x_f1_abs(v.x), m4x_f1_abs(v.y), m4x_f1_abs(v.z)};
    return result;
}

M4X_FORCE_INLINE m4x_vec3 m4x_vec3_lesser(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_min(a.x, b.x), m4x_f1_min(a.y, b.y), m4x_f1_min(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_min(m4x_vec3 a, m4x_vec3 b) {
    M4X_RECEIVE(a);
    M4X_RECEIVE(b);
    return m4x_vec3_lesser(a, b);
}

M4X_FORCE_INLINE m4x_vec3 m4x_vec3_greater(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_max(a.x, b.x), m4x_f1_max(a.y, b.y), m4x_f1_max(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_max(m4x_vec3 a, m4x_vec3 b) {
    M4X_RECEIVE(a);
    M4X_RECEIVE(b);
    return m4x_vec3_greater(a, b);
}

M4X_INLINE m4x_vec3 m4x_vec3_clamp(m4x_vec3 v, m4x_vec3 low, m4x_vec3 high) {
    return m4x_vec3_lesser(m4x_vec3_greater(v, low), high);
}

M4X_INLINE m4x_vec3 m4x_vec3_lerp(m4x_vec3 a, m4x_vec3 b, float t) {
    return m4x_vec3_add_scaled(m4x_vec3_scale(b, t), a, m4x_f1_sub(1, t));
}

M4X_INLINE float m4x_vec3_dot(m4x_vec3 a, m4x_vec3 b) {
    M4X_RECEIVE(a);
    M4X_RECEIVE(b);
    return m4x_f1_madd(a.z, b.z, m4x_f1_madd(a.y, b.y, m4x_f1_mul(a.x, b.x)));
}

M4X_INLINE float m4x_vec3_length_squared(m4x_vec3 v) { return m4x_vec3_dot(v, v); }

M4X_INLINE float m4x_vec3_length(m4x_vec3 v) {
    const float square = m4x_vec3_dot(v, v);
    return M4X_LIKELY(m4x_is_safe_square(square)) ? m4x_f1_sqrt(square)
                                                  : m4x_length_slow(v.x, v.y, v.z, 0);
}

M4X_INLINE float m4x_vec3_distance_squared(m4x_vec3 a, m4x_vec3 b) {
    return m4x_vec3_length_squared(m4x_vec3_sub(a, b));
}

M4X_INLINE float m4x_vec3_distance(m4x_vec3 a, m4x_vec3 b) {
    return m4x_vec3_length(m4x_vec3_sub(a, b));
}

M4X_INLINE m4x_vec3 m4x_vec3_normalize(m4x_vec3 v) {
    return m4x_f4_to_vec3(
        m4x_f4_normalize_by(m4x_f4_set(v.x, v.y, v.z, 0), m4x_f4_splat(m4x_vec3_dot(v, v))));
}

M4X_INLINE bool m4x_vec3_approx_equal(m4x_vec3 a, m4x_vec3 b, float tolerance) {
    const m4x_vec3 gap = m4x_vec3_abs(m4x_vec3_sub(a, b));
    return gap.x <= tolerance && gap.y <= tolerance && gap.z <= tolerance;
}

M4X_INLINE m4x_vec3 m4x_vec3_reflect(m4x_vec3 v, m4x_vec3 normal) {
    return m4x_vec3_add_scaled(v, normal, m4x_f1_mul(-2.0f, m4x_vec3_dot(v, normal)));
}

M4X_INLINE m4x_vec3 m4x_vec3_cross(m4x_vec3 a, m4x_vec3 b) {
    const m4x_vec3 result = {m4x_f1_nmadd(a.z, b.y, m4x_f1_mul(a.y, b.z)),
                             m4x_f1_nmadd(a.x, b.z, m4x_f1_mul(a.z, b.x)),
                             m4x_f1_nmadd(a.y, b.x, m4x_f1_mul(a.x, b.y))};
    return result;
}

M4X_INLINE m4x_vec3 m4x_vec3_project(m4x_vec3 v, m4x_vec3 onto) {
    const float square = m4x_vec3_dot(onto, onto), along = m4x_vec3_dot(v, onto);
    if (M4X_LIKELY(m4x_are_safe_squares(square, m4x_f1_abs(along)))) {
        return m4x_vec3_scale(onto, m4x_f1_div(along, square));
    }
    const m4x_vec3 unit = m4x_vec3_normalize(onto);
    return m4x_vec3_scale(unit, m4x_vec3_dot(v, unit));
}

M4X_INLINE m4x_vec3 m4x_vec3_refract(m4x_vec3 v, m4x_vec3 normal, float ratio) {
    const float cosine = m4x_vec3_dot(v, normal), sine_square = m4x_f1_nmadd(cosine, cosine, 1);
    const float leaving_square = m4x_f1_nmadd(m4x_f1_mul(ratio, ratio), sine_square, 1);
    if (leaving_square < 0) {
        const m4x_vec3 zero = {0, 0, 0};
        return zero;
    }
    const float inward = m4x_f1_madd(ratio, cosine, m4x_f1_sqrt(leaving_square));
    return m4x_vec3_add_scaled(m4x_vec3_scale(v, ratio), normal, -inward);
}

M4X_INLINE m4x_vec3 m4x_vec3_perpendicular(m4x_vec3 v) {
    const m4x_vec3 about_z = {v.y, -v.x, 0}, about_y = {v.z, 0, -v.x}, x_axis = {1, 0, 0};
    const float x = m4x_f1_abs(v.x), y = m4x_f1_abs(v.y), z = m4x_f1_abs(v.z);
    return x > 0 ? m4x_vec3_normalize(y > z ? about_z : about_y) : x_axis;
}

M4X_INLINE m4x_vec3 m4x_vec3_from_vec4(m4x_vec4 v) {
    const m4x_vec3 result = {v.x, v.y, v.z};
    return result;
}

#endif
