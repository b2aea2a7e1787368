#include "../harness/entry.h"

#include <glm/glm.hpp>
#include <glm/gtc/epsilon.hpp>
#include <glm/gtc/type_aligned.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/vector_angle.hpp>

using glm::packed_vec2;
using glm::packed_vec3;
using glm::vec4;

static inline packed_vec3 perpendicular(packed_vec3 v) {
    return glm::normalize(glm::abs(v.y) > glm::abs(v.z) ? packed_vec3(v.y, -v.x, 0)
                                                        : packed_vec3(v.z, 0, -v.x));
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): V is a type */
#define EVERYDAY(n, V) \
    PAIRWISE(vec##n##_add, V, V, V, *out = *a + *b) \
    PAIRWISE(vec##n##_sub, V, V, V, *out = *a - *b) \
    PAIRWISE(vec##n##_mul, V, V, V, *out = *a * *b) \
    PAIRWISE(vec##n##_div, V, V, V, *out = *a / *b) \
    UNARY(vec##n##_scale, V, V, *out = *a * 0.3f) \
    PAIRWISE(vec##n##_add_scaled, V, V, V, *out = *a + *b * 0.3f) \
    UNARY(vec##n##_negate, V, V, *out = -*a) \
    UNARY(vec##n##_abs, V, V, *out = glm::abs(*a)) \
    PAIRWISE(vec##n##_min, V, V, V, *out = glm::min(*a, *b)) \
    PAIRWISE(vec##n##_max, V, V, V, *out = glm::max(*a, *b)) \
    UNARY(vec##n##_clamp, V, V, *out = glm::clamp(*a, -9.0f, 9.0f)) \
    PAIRWISE(vec##n##_lerp, V, V, V, *out = glm::mix(*a, *b, 0.3f)) \
    PAIRWISE(vec##n##_dot, float, V, V, *out = glm::dot(*a, *b)) \
    UNARY(vec##n##_length_squared, float, V, *out = glm::length2(*a)) \
    UNARY(vec##n##_length, float, V, *out = glm::length(*a)) \
    PAIRWISE(vec##n##_distance_squared, float, V, V, *out = glm::distance2(*a, *b)) \
    PAIRWISE(vec##n##_distance, float, V, V, *out = glm::distance(*a, *b)) \
    UNARY(vec##n##_normalize, V, V, *out = glm::normalize(*a)) \
    PAIRWISE(vec##n##_approx_equal, int, V, V, *out = glm::all(glm::epsilonEqual(*a, *b, FLT_EPSILON))) \
    CHAIN(vec##n##_add_scaled_chain, a, V, b, V, *out = *a + *b * 0.3f) \
    CHAIN(vec##n##_min_chain, a, V, b, V, *out = glm::min(*a, *b)) \
    CHAIN(vec##n##_lerp_chain, a, V, b, V, *out = glm::mix(*a, *b, 0.3f)) \
    CHAIN(vec##n##_normalize_chain, a, V, b, V, *out = glm::normalize(*a))
/* NOLINTEND(bugprone-macro-parentheses) */

EVERYDAY(2, packed_vec2)
EVERYDAY(3, packed_vec3)
EVERYDAY(4, vec4)
PAIRWISE(vec3_reflect, packed_vec3, packed_vec3, packed_vec3, *out = glm::reflect(*a, *b))
PAIRWISE(vec4_reflect, vec4, vec4, vec4, *out = glm::reflect(*a, *b))
PAIRWISE(vec3_cross, packed_vec3, packed_vec3, packed_vec3, *out = glm::cross(*a, *b))
PAIRWISE(vec3_project, packed_vec3, packed_vec3, packed_vec3, *out = glm::proj(*a, *b))
PAIRWISE(vec3_refract, packed_vec3, packed_vec3, packed_vec3, *out = glm::refract(*a, *b, 0.75f))
UNARY(vec3_perpendicular, packed_vec3, packed_vec3, *out = perpendicular(*a))
PAIRWISE(vec3_angle, float, packed_vec3, packed_vec3,
         *out = glm::angle(glm::normalize(*a), glm::normalize(*b)))
CHAIN(vec3_reflect_chain, a, packed_vec3, b, packed_vec3, *out = glm::reflect(*a, *b))
/* clang-format on */
