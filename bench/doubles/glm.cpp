/* Packed types: GLM's aligned doubles need 32 bytes, which malloc does not give. */
#include "../harness/entry.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>

using dmat4 = glm::packed_dmat4;
using dvec3 = glm::packed_dvec3;
using dvec4 = glm::packed_dvec4;
using glm::mat3x4;
using glm::mat4;
using glm::packed_vec3;

static inline dmat4 moved(dmat4 m, const dvec3 &offset) {
    m[3] += dvec4(offset, 0);
    return m;
}

PAIRWISE(dvec3_add, dvec3, dvec3, dvec3, *out = *a + *b)
PAIRWISE(dvec3_sub, dvec3, dvec3, dvec3, *out = *a - *b)
UNARY(dvec3_scale, dvec3, dvec3, *out = *a * 0.3)
PAIRWISE(dvec3_lerp, dvec3, dvec3, dvec3, *out = glm::mix(*a, *b, 0.3))
PAIRWISE(dvec3_dot, double, dvec3, dvec3, *out = glm::dot(*a, *b))
UNARY(dvec3_length, double, dvec3, *out = glm::length(*a))
PAIRWISE(dvec3_distance, double, dvec3, dvec3, *out = glm::distance(*a, *b))
MANY_WITH_ONE(dvec3_relative, packed_vec3, dvec3, dvec3, *out = packed_vec3(*a - *b))
UNARY(dvec3_widen, dvec3, packed_vec3, *out = dvec3(*a))

PAIRWISE(dmat4_mul, dmat4, dmat4, dmat4, *out = *a * *b)
ONE_WITH_MANY(dmat4_point, dvec3, dmat4, dvec3, *out = dvec3(*a * dvec4(*b, 1)))
ONE_WITH_MANY(dmat4_direction, dvec3, dmat4, dvec3, *out = dvec3(*a * dvec4(*b, 0)))
UNARY(dmat4_inverse, dmat4, dmat4, *out = glm::inverse(*a))
UNARY(dmat4_widen, dmat4, mat4, *out = dmat4(*a))
UNARY(dmat4_narrow, mat4, dmat4, *out = mat4(*a))
MANY_WITH_ONE(dmat4_from_relative, dmat4, mat4, dvec3, *out = moved(dmat4(*a), *b))
MANY_WITH_ONE(dmat4_relative, mat4, dmat4, dvec3, *out = mat4(moved(*a, -*b)))
MANY_WITH_ONE(dmat4_relative_affine, mat3x4, dmat4, dvec3,
              *out = mat3x4(glm::transpose(mat4(moved(*a, -*b)))))

CHAIN(dmat4_mul_chain_a, a, dmat4, b, dmat4, *out = *a * *b)
CHAIN(dmat4_mul_chain_b, b, dmat4, a, dmat4, *out = *a * *b)
CHAIN(dmat4_point_chain, b, dvec3, a, dmat4, *out = dvec3(*a * dvec4(*b, 1)))
CHAIN(dmat4_inverse_chain, a, dmat4, b, dmat4, *out = glm::inverse(*a))
