#include "../harness/entry.h"

#include <mat4x/mat4x.h>

static const m4x_vec2 low2 = {-9, -9}, high2 = {9, 9};
static const m4x_vec3 low3 = {-9, -9, -9}, high3 = {9, 9, 9};
static const m4x_vec4 low4 = {-9, -9, -9, -9}, high4 = {9, 9, 9, 9};

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): V is a type */
#define EVERYDAY(n, V) \
    PAIRWISE(vec##n##_add, V, V, V, *out = m4x_vec##n##_add(*a, *b)) \
    PAIRWISE(vec##n##_sub, V, V, V, *out = m4x_vec##n##_sub(*a, *b)) \
    PAIRWISE(vec##n##_mul, V, V, V, *out = m4x_vec##n##_mul(*a, *b)) \
    PAIRWISE(vec##n##_div, V, V, V, *out = m4x_vec##n##_div(*a, *b)) \
    UNARY(vec##n##_scale, V, V, *out = m4x_vec##n##_scale(*a, 0.3f)) \
    PAIRWISE(vec##n##_add_scaled, V, V, V, *out = m4x_vec##n##_add_scaled(*a, *b, 0.3f)) \
    UNARY(vec##n##_negate, V, V, *out = m4x_vec##n##_negate(*a)) \
    UNARY(vec##n##_abs, V, V, *out = m4x_vec##n##_abs(*a)) \
    PAIRWISE(vec##n##_min, V, V, V, *out = m4x_vec##n##_min(*a, *b)) \
    PAIRWISE(vec##n##_max, V, V, V, *out = m4x_vec##n##_max(*a, *b)) \
    UNARY(vec##n##_clamp, V, V, *out = m4x_vec##n##_clamp(*a, low##n, high##n)) \
    PAIRWISE(vec##n##_lerp, V, V, V, *out = m4x_vec##n##_lerp(*a, *b, 0.3f)) \
    PAIRWISE(vec##n##_dot, float, V, V, *out = m4x_vec##n##_dot(*a, *b)) \
    UNARY(vec##n##_length_squared, float, V, *out = m4x_vec##n##_length_squared(*a)) \
    UNARY(vec##n##_length, float, V, *out = m4x_vec##n##_length(*a)) \
    PAIRWISE(vec##n##_distance_squared, float, V, V, *out = m4x_vec##n##_distance_squared(*a, *b)) \
    PAIRWISE(vec##n##_distance, float, V, V, *out = m4x_vec##n##_distance(*a, *b)) \
    UNARY(vec##n##_normalize, V, V, *out = m4x_vec##n##_normalize(*a)) \
    PAIRWISE(vec##n##_approx_equal, int, V, V, *out = m4x_vec##n##_approx_equal(*a, *b, FLT_EPSILON)) \
    CHAIN(vec##n##_add_scaled_chain, a, V, b, V, *out = m4x_vec##n##_add_scaled(*a, *b, 0.3f)) \
    CHAIN(vec##n##_min_chain, a, V, b, V, *out = m4x_vec##n##_min(*a, *b)) \
    CHAIN(vec##n##_lerp_chain, a, V, b, V, *out = m4x_vec##n##_lerp(*a, *b, 0.3f)) \
    CHAIN(vec##n##_normalize_chain, a, V, b, V, *out = m4x_vec##n##_normalize(*a))
/* NOLINTEND(bugprone-macro-parentheses) */

EVERYDAY(2, m4x_vec2)
EVERYDAY(3, m4x_vec3)
EVERYDAY(4, m4x_vec4)
PAIRWISE(vec3_reflect, m4x_vec3, m4x_vec3, m4x_vec3, *out = m4x_vec3_reflect(*a, *b))
PAIRWISE(vec4_reflect, m4x_vec4, m4x_vec4, m4x_vec4, *out = m4x_vec4_reflect(*a, *b))
PAIRWISE(vec3_cross, m4x_vec3, m4x_vec3, m4x_vec3, *out = m4x_vec3_cross(*a, *b))
PAIRWISE(vec3_project, m4x_vec3, m4x_vec3, m4x_vec3, *out = m4x_vec3_project(*a, *b))
PAIRWISE(vec3_refract, m4x_vec3, m4x_vec3, m4x_vec3, *out = m4x_vec3_refract(*a, *b, 0.75f))
UNARY(vec3_perpendicular, m4x_vec3, m4x_vec3, *out = m4x_vec3_perpendicular(*a))
PAIRWISE(vec3_angle, float, m4x_vec3, m4x_vec3, *out = m4x_vec3_angle(*a, *b))
CHAIN(vec3_reflect_chain, a, m4x_vec3, b, m4x_vec3, *out = m4x_vec3_reflect(*a, *b))
/* clang-format on */
