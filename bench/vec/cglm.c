#include "../harness/entry.h"

#include <cglm/cglm.h>

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): V is a type */
#define EVERYDAY(n, V) \
    PAIRWISE(vec##n##_add, V, V, V, glm_vec##n##_add(*a, *b, *out)) \
    PAIRWISE(vec##n##_sub, V, V, V, glm_vec##n##_sub(*a, *b, *out)) \
    PAIRWISE(vec##n##_mul, V, V, V, glm_vec##n##_mul(*a, *b, *out)) \
    PAIRWISE(vec##n##_div, V, V, V, glm_vec##n##_div(*a, *b, *out)) \
    UNARY(vec##n##_scale, V, V, glm_vec##n##_scale(*a, 0.3f, *out)) \
    PAIRWISE(vec##n##_add_scaled, V, V, V, V sum; glm_vec##n##_copy(*a, sum); glm_vec##n##_muladds(*b, 0.3f, sum); glm_vec##n##_copy(sum, *out)) \
    UNARY(vec##n##_negate, V, V, glm_vec##n##_negate_to(*a, *out)) \
    UNARY(vec##n##_abs, V, V, glm_vec##n##_abs(*a, *out)) \
    PAIRWISE(vec##n##_min, V, V, V, glm_vec##n##_minv(*a, *b, *out)) \
    PAIRWISE(vec##n##_max, V, V, V, glm_vec##n##_maxv(*a, *b, *out)) \
    UNARY(vec##n##_clamp, V, V, glm_vec##n##_copy(*a, *out); glm_vec##n##_clamp(*out, -9, 9)) \
    PAIRWISE(vec##n##_lerp, V, V, V, glm_vec##n##_lerp(*a, *b, 0.3f, *out)) \
    PAIRWISE(vec##n##_dot, float, V, V, *out = glm_vec##n##_dot(*a, *b)) \
    UNARY(vec##n##_length_squared, float, V, *out = glm_vec##n##_norm2(*a)) \
    UNARY(vec##n##_length, float, V, *out = glm_vec##n##_norm(*a)) \
    PAIRWISE(vec##n##_distance_squared, float, V, V, *out = glm_vec##n##_distance2(*a, *b)) \
    PAIRWISE(vec##n##_distance, float, V, V, *out = glm_vec##n##_distance(*a, *b)) \
    UNARY(vec##n##_normalize, V, V, glm_vec##n##_normalize_to(*a, *out)) \
    PAIRWISE(vec##n##_approx_equal, int, V, V, *out = glm_vec##n##_eqv_eps(*a, *b)) \
    CHAIN(vec##n##_add_scaled_chain, a, V, b, V, V sum; glm_vec##n##_copy(*a, sum); glm_vec##n##_muladds(*b, 0.3f, sum); glm_vec##n##_copy(sum, *out)) \
    CHAIN(vec##n##_min_chain, a, V, b, V, glm_vec##n##_minv(*a, *b, *out)) \
    CHAIN(vec##n##_lerp_chain, a, V, b, V, glm_vec##n##_lerp(*a, *b, 0.3f, *out)) \
    CHAIN(vec##n##_normalize_chain, a, V, b, V, glm_vec##n##_normalize_to(*a, *out))
/* NOLINTEND(bugprone-macro-parentheses) */

EVERYDAY(2, vec2)
EVERYDAY(3, vec3)
EVERYDAY(4, vec4)
PAIRWISE(vec3_cross, vec3, vec3, vec3, glm_vec3_cross(*a, *b, *out))
PAIRWISE(vec3_project, vec3, vec3, vec3, glm_vec3_proj(*a, *b, *out))
PAIRWISE(vec3_angle, float, vec3, vec3, *out = glm_vec3_angle(*a, *b))
/* clang-format on */
