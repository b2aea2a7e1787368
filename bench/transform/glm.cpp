#include "../affine/loops.h"

#define GLM_FORCE_INLINE
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_aligned.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/matrix_decompose.hpp>
#include <glm/gtx/transform.hpp>

using glm::mat3;
using glm::mat4;
using glm::packed_vec3;
using glm::vec3;
using glm::vec4;

#define INLINE __attribute__((always_inline)) static inline

/* Aligned vectors would be built in memory, and stall when they are loaded. */
INLINE void compose(glm::packed_mat4 &out, const trs &t) {
    const float *const q = t.rotation, *const move = t.translation;
    const glm::packed_mat3 m =
        glm::mat3_cast(glm::qua<float, glm::packed_highp>(q[3], q[0], q[1], q[2]));
    for (int i = 0; i < 3; i++) {
        out[i] = glm::packed_vec4(m[i] * t.scale[i], 0);
    }
    out[3] = glm::packed_vec4(move[0], move[1], move[2], 1);
}

INLINE trs take_apart(const mat4 &m) {
    vec3 scale(1), move(0), skew;
    vec4 perspective;
    glm::quat q(1, 0, 0, 0);
    glm::decompose(m, scale, q, move, skew, perspective);
    return {{move.x, move.y, move.z}, {q.x, q.y, q.z, q.w}, {scale.x, scale.y, scale.z}};
}

INLINE packed_vec3 carry_normal(const mat4 &m, const packed_vec3 &n) {
    return glm::normalize(glm::inverseTranspose(mat3(m)) * vec3(n));
}

UNARY(from_trs, glm::packed_mat4, trs, compose(*out, *a))
UNARY(translation, mat4, packed_vec3, *out = glm::translate(vec3(*a)))
UNARY(scaling, mat4, packed_vec3, *out = glm::scale(vec3(*a)))
PAIRWISE(rotation, mat4, packed_vec3, float, *out = glm::rotate(*b, vec3(*a)))
UNARY(rotation_x, mat4, float, *out = glm::eulerAngleX(*a))
UNARY(rotation_y, mat4, float, *out = glm::eulerAngleY(*a))
UNARY(rotation_z, mat4, float, *out = glm::eulerAngleZ(*a))
UNARY(decompose, trs, mat4, *out = take_apart(*a))
UNARY(rigid, mat4, mat4, *out = glm::affineInverse(*a))
PAIRWISE(carry_normal, packed_vec3, mat4, packed_vec3, *out = carry_normal(*a, *b))

PAIRWISE(turned, mat4, mat4, float, *out = *a * glm::eulerAngleY(*b))
PAIRWISE(computed_translation, mat4, float, float, *out = glm::translate(vec3(*a, *a **b, *b)))
PAIRWISE(homogeneous, vec4, mat4, packed_vec3, *out = *a * vec4(b->x, b->y, b->z, 1))

CHAIN(carry_normal_chain, b, packed_vec3, a, mat4, *out = carry_normal(*a, *b))
