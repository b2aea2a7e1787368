#include "../harness/entry.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>
#include <glm/gtx/quaternion.hpp>

using glm::mat4;
using glm::packed_vec3;
using glm::quat;
using glm::vec3;
using glm::vec4;

static inline quat rotation_of(const mat4 &m) {
    return glm::quat_cast(
        glm::mat3(glm::normalize(m[0]), glm::normalize(m[1]), glm::normalize(m[2])));
}

static inline bool is_near(const quat &a, const quat &b) {
    return glm::all(glm::equal(a, b, FLT_EPSILON));
}

PAIRWISE(quat_mul, quat, quat, quat, *out = *a * *b)
UNARY(quat_conjugate, quat, quat, *out = glm::conjugate(*a))
UNARY(quat_inverse, quat, quat, *out = glm::inverse(*a))
PAIRWISE(quat_dot, float, quat, quat, *out = glm::dot(*a, *b))
UNARY(quat_normalize, quat, quat, *out = glm::normalize(*a))
PAIRWISE(quat_equal, int, quat, quat, *out = is_near(*a, *b) || is_near(*a, -*b))
PAIRWISE(quat_rotate, packed_vec3, quat, packed_vec3, *out = packed_vec3(*a * vec3(*b)))
PAIRWISE(quat_between, quat, packed_vec3, packed_vec3, *out = glm::rotation(vec3(*a), vec3(*b)))
PAIRWISE(quat_look, quat, packed_vec3, packed_vec3, *out = glm::quatLookAt(vec3(*a), vec3(*b)))
PAIRWISE(quat_from_axis, quat, packed_vec3, float, *out = glm::angleAxis(*b, vec3(*a)))
UNARY(quat_to_axis, vec4, quat, *out = vec4(glm::axis(*a), glm::angle(*a)))
UNARY(quat_from_euler, quat, packed_vec3, *out = quat(vec3(*a)))
UNARY(quat_to_euler, packed_vec3, quat, *out = packed_vec3(glm::eulerAngles(*a)))
UNARY(quat_to_mat4, mat4, quat, *out = glm::mat4_cast(*a))
UNARY(quat_from_scaled, quat, mat4, *out = rotation_of(*a))
UNARY(quat_from_rigid, quat, mat4, *out = glm::quat_cast(*a))

CHAIN(quat_mul_chain_a, a, quat, b, quat, *out = *a * *b)
CHAIN(quat_mul_chain_b, b, quat, a, quat, *out = *a * *b)
CHAIN(quat_inverse_chain, a, quat, b, quat, *out = glm::inverse(*a))
CHAIN(quat_normalize_chain, a, quat, b, quat, *out = glm::normalize(*a))
CHAIN(quat_rotate_chain, b, packed_vec3, a, quat, *out = packed_vec3(*a * vec3(*b)))
