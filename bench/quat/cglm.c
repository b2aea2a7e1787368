#include "../harness/entry.h"

#include <cglm/cglm.h>

static inline void rotation_of(mat4 m, versor out) {
    mat4 rotation;
    vec3 scale;
    glm_decompose_rs(m, rotation, scale);
    glm_mat4_quat(rotation, out);
}

static inline bool same_rotation(versor a, versor b) {
    versor opposite;
    glm_vec4_negate_to(b, opposite);
    return glm_vec4_eqv_eps(a, b) || glm_vec4_eqv_eps(a, opposite);
}

PAIRWISE(quat_mul, versor, versor, versor, glm_quat_mul(*a, *b, *out))
UNARY(quat_conjugate, versor, versor, glm_quat_conjugate(*a, *out))
UNARY(quat_inverse, versor, versor, glm_quat_inv(*a, *out))
PAIRWISE(quat_dot, float, versor, versor, *out = glm_quat_dot(*a, *b))
UNARY(quat_normalize, versor, versor, glm_quat_normalize_to(*a, *out))
PAIRWISE(quat_equal, int, versor, versor, *out = same_rotation(*a, *b))
PAIRWISE(quat_rotate, vec3, versor, vec3, glm_quat_rotatev(*a, *b, *out))
PAIRWISE(quat_between, versor, vec3, vec3, glm_quat_from_vecs(*a, *b, *out))
PAIRWISE(quat_look, versor, vec3, vec3, glm_quat_for(*a, *b, *out))
PAIRWISE(quat_from_axis, versor, vec3, float, glm_quatv(*out, *b, *a))
UNARY(quat_to_axis, vec4, versor, glm_quat_axis(*a, *out); (*out)[3] = glm_quat_angle(*a))
UNARY(quat_to_mat4, mat4, versor, glm_quat_mat4(*a, *out))
UNARY(quat_from_scaled, versor, mat4, rotation_of(*a, *out))
UNARY(quat_from_rigid, versor, mat4, glm_mat4_quat(*a, *out))

CHAIN(quat_mul_chain_a, a, versor, b, versor, glm_quat_mul(*a, *b, *out))
CHAIN(quat_mul_chain_b, b, versor, a, versor, glm_quat_mul(*a, *b, *out))
CHAIN(quat_inverse_chain, a, versor, b, versor, glm_quat_inv(*a, *out))
CHAIN(quat_normalize_chain, a, versor, b, versor, glm_quat_normalize_to(*a, *out))
CHAIN(quat_rotate_chain, b, vec3, a, versor, glm_quat_rotatev(*a, *b, *out))
