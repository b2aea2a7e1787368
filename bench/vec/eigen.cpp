#include "../harness/entry.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Geometry>

#include <cfloat>

using Eigen::Vector3f;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): V is a type */
#define EVERYDAY(n, V) \
    PAIRWISE(vec##n##_add, V, V, V, *out = *a + *b) \
    PAIRWISE(vec##n##_sub, V, V, V, *out = *a - *b) \
    PAIRWISE(vec##n##_mul, V, V, V, *out = a->cwiseProduct(*b)) \
    PAIRWISE(vec##n##_div, V, V, V, *out = a->cwiseQuotient(*b)) \
    UNARY(vec##n##_scale, V, V, *out = *a * 0.3f) \
    PAIRWISE(vec##n##_add_scaled, V, V, V, *out = *a + *b * 0.3f) \
    UNARY(vec##n##_negate, V, V, *out = -*a) \
    UNARY(vec##n##_abs, V, V, *out = a->cwiseAbs()) \
    PAIRWISE(vec##n##_min, V, V, V, *out = a->cwiseMin(*b)) \
    PAIRWISE(vec##n##_max, V, V, V, *out = a->cwiseMax(*b)) \
    UNARY(vec##n##_clamp, V, V, *out = a->cwiseMax(-9.0f).cwiseMin(9.0f)) \
    PAIRWISE(vec##n##_lerp, V, V, V, *out = *a + (*b - *a) * 0.3f) \
    PAIRWISE(vec##n##_dot, float, V, V, *out = a->dot(*b)) \
    UNARY(vec##n##_length_squared, float, V, *out = a->squaredNorm()) \
    UNARY(vec##n##_length, float, V, *out = a->norm()) \
    PAIRWISE(vec##n##_distance_squared, float, V, V, *out = (*a - *b).squaredNorm()) \
    PAIRWISE(vec##n##_distance, float, V, V, *out = (*a - *b).norm()) \
    UNARY(vec##n##_normalize, V, V, *out = a->normalized()) \
    PAIRWISE(vec##n##_approx_equal, int, V, V, *out = ((*a - *b).array().abs() <= FLT_EPSILON).all()) \
    CHAIN(vec##n##_add_scaled_chain, a, V, b, V, *out = *a + *b * 0.3f) \
    CHAIN(vec##n##_min_chain, a, V, b, V, *out = a->cwiseMin(*b)) \
    CHAIN(vec##n##_lerp_chain, a, V, b, V, *out = *a + (*b - *a) * 0.3f) \
    CHAIN(vec##n##_normalize_chain, a, V, b, V, *out = a->normalized())
/* NOLINTEND(bugprone-macro-parentheses) */

EVERYDAY(2, Eigen::Vector2f)
EVERYDAY(3, Eigen::Vector3f)
EVERYDAY(4, Eigen::Vector4f)
PAIRWISE(vec3_cross, Vector3f, Vector3f, Vector3f, *out = a->cross(*b))
/* clang-format on */
