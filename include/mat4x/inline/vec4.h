/* The m4x_vec4 functions of vec.h. */
#ifndef M4X_INLINE_VEC4_H
#define M4X_INLINE_VEC4_H

#include "../vec.h"
#include "length.h"

M4X_FORCE_INLINE m4x_vec4 m4x_vec4_of(float x, float y, float z, float w) {
    const m4x_vec4 result = {x, y, z, w};
    return result;
}

/* A word of the vocabulary on each component: in single floats where there may be a caller's loop
 * to vectorise. */
#if M4X_PASSES_PAIRS
#define M4X_VEC4_EACH(word, a, b) \
    m4x_f4_to_vec4(m4x_f4_##word(m4x_f4_from_argument(&(a)), m4x_f4_from_argument(&(b))))
#else
#define M4X_VEC4_EACH(word, a, b)                                         \
    m4x_vec4_of(m4x_f1_##word((a).x, (b).x), m4x_f1_##word((a).y, (b).y), \
                m4x_f1_##word((a).z, (b).z), m4x_f1_##word((a).w, (b).w))
#endif

M4X_INLINE m4x_vec4 m4x_vec4_add(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(add, a, b); }

M4X_INLINE m4x_vec4 m4x_vec4_sub(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(sub, a, b); }

M4X_INLINE m4x_vec4 m4x_vec4_mul(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(mul, a, b); }

M4X_INLINE m4x_vec4 m4x_vec4_div(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(div, a, b); }

M4X_INLINE m4x_vec4 m4x_vec4_scale(m4x_vec4 v, float factor) {
    return m4x_vec4_of(m4x_f1_mul(v.x, factor), m4x_f1_mul(v.y, factor), m4x_f1_mul(v.z, factor),
                       m4x_f1_mul(v.w, factor));
}

M4X_INLINE m4x_vec4 m4x_vec4_add_scaled(m4x_vec4 a, m4x_vec4 b, float factor) {
#if M4X_PASSES_PAIRS
    return m4x_f4_to_vec4(
        m4x_f4_madd(m4x_f4_from_argument(&b), m4x_f4_splat(factor), m4x_f4_from_argument(&a)));
#else
    return m4x_vec4_of(m4x_f1_madd(b.x, factor, a.x), m4x_f1_madd(b.y, factor, a.y),
                       m4x_f1_madd(b.z, factor, a.z), m4x_f1_madd(b.w, factor, a.w));
#endif
}

M4X_INLINE m4x_vec4 m4x_vec4_negate(m4x_vec4 v) {
    return m4x_vec4_of(m4x_f1_negate(v.x), m4x_f1_negate(v.y), m4x_f1_negate(v.z),
                       m4x_f1_negate(v.w));
}

M4X_INLINE m4x_vec4 m4x_vec4_abs(m4x_vec4 v) {
    return m4x_vec4_of(m4x_f1_abs(v.x), m4x_f1_abs(v.y), m4x_f1_abs(v.z), m4x_f1_abs(v.w));
}

M4X_INLINE m4x_vec4 m4x_vec4_min(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(min, a, b); }

M4X_INLINE m4x_vec4 m4x_vec4_max(m4x_vec4 a, m4x_vec4 b) { return M4X_VEC4_EACH(max, a, b); }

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
    return m4x_f4_is_within(m4x_f4_sub(m4x_f4_from_argument(&a), m4x_f4_from_argument(&b)),
                            tolerance);
}

M4X_INLINE m4x_vec4 m4x_vec4_reflect(m4x_vec4 v, m4x_vec4 normal) {
    return m4x_vec4_add_scaled(v, normal, m4x_f1_mul(-2.0f, m4x_vec4_dot(v, normal)));
}

M4X_INLINE m4x_vec4 m4x_vec4_from_vec3(m4x_vec3 v, float w) {
    return m4x_vec4_of(v.x, v.y, v.z, w);
}

#endif
