/* The rows of an affine transform are the columns of GLM's mat3x4, its transpose. */
#include "loops.h"

#define GLM_FORCE_INLINE
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_aligned.hpp>

using glm::mat3;
using glm::mat4;
using glm::packed_vec3;
using glm::vec3;
using glm::vec4;
using affine = glm::mat3x4;

#define INLINE __attribute__((always_inline)) static inline

INLINE mat4 widen(const affine &a) { return {a[0], a[1], a[2], vec4(0, 0, 0, 1)}; }
INLINE affine narrow(const mat4 &m) { return {m[0], m[1], m[2]}; }

INLINE vec4 row_times(const vec4 &row, const affine &b) {
    return (row.x * b[0] + row.y * b[1]) + (row.z * b[2] + row * vec4(0, 0, 0, 1));
}

INLINE affine multiply(const affine &a, const affine &b) {
    return {row_times(a[0], b), row_times(a[1], b), row_times(a[2], b)};
}

/* Aligned 3-vectors would be built in memory, and stall when they are loaded. */
INLINE affine compose(const trs &t) {
    const float *const q = t.rotation, *const s = t.scale, *const move = t.translation;
    const glm::packed_mat3 m =
        glm::mat3_cast(glm::qua<float, glm::packed_highp>(q[3], q[0], q[1], q[2]));
    const auto row = [&](int i) {
        return vec4(m[0][i] * s[0], m[1][i] * s[1], m[2][i] * s[2], move[i]);
    };
    return {row(0), row(1), row(2)};
}

INLINE packed_vec3 apply(const affine &a, const packed_vec3 &v, float w) {
    return packed_vec3(glm::transpose(widen(a)) * vec4(v, w));
}

PAIRWISE(affine_mul, affine, affine, affine, *out = multiply(*a, *b))
ONE_WITH_MANY(affine_premul, affine, affine, affine, *out = multiply(*a, *b))
UNARY(affine_inverse, affine, affine, *out = narrow(glm::inverse(widen(*a))))
UNARY(affine_inverse_unchecked, affine, affine, *out = narrow(glm::inverse(widen(*a))))
UNARY(affine_from_trs, affine, trs, *out = compose(*a))
UNARY(affine_from_mat4, affine, mat4, *out = narrow(glm::transpose(*a)))
UNARY(affine_to_mat4, mat4, affine, *out = glm::transpose(widen(*a)))
ONE_WITH_MANY(affine_view, mat4, mat4, affine, *out = *a * glm::transpose(widen(*b)))
ONE_WITH_PICKED(affine_view_indexed, mat4, mat4, affine, *out = *a * glm::transpose(widen(*b)))
ONE_WITH_MANY(affine_point, packed_vec3, affine, packed_vec3, *out = apply(*a, *b, 1))
ONE_WITH_MANY(affine_direction, packed_vec3, affine, packed_vec3, *out = apply(*a, *b, 0))
PAIRWISE(affine_normal, packed_vec3, affine, packed_vec3,
         *out = glm::normalize(glm::inverse(mat3(*a)) * vec3(*b)))
HIERARCHY(affine, trs, *out = multiply(*a, compose(*b)))

CHAIN(affine_chain_a, a, affine, b, affine, *out = multiply(*a, *b))
CHAIN(affine_chain_b, b, affine, a, affine, *out = multiply(*a, *b))
CHAIN(affine_inverse_chain, a, affine, b, affine, *out = narrow(glm::inverse(widen(*a))))
CHAIN(affine_point_chain, b, packed_vec3, a, affine, *out = apply(*a, *b, 1))
