#include "../harness/entry.h"

#include <cglm/cglm.h>

static inline void project(mat4 m, vec3 p, vec3 out) {
    vec4 clip;
    glm_vec4(p, 1, clip);
    glm_mat4_mulv(m, clip, clip);
    glm_vec4_divs(clip, clip[3], clip);
    glm_vec3(clip, out);
}

PAIRWISE(mul, mat4, mat4, mat4, glm_mat4_mul(*a, *b, *out))
ONE_WITH_MANY(premul, mat4, mat4, mat4, glm_mat4_mul(*a, *b, *out))
MANY_WITH_ONE(postmul, mat4, mat4, mat4, glm_mat4_mul(*a, *b, *out))
PAIRWISE(mul_transposed, mat4, mat4, mat4, mat4 t; glm_mat4_transpose_to(*b, t);
         glm_mat4_mul(*a, t, *out))
UNARY(transpose, mat4, mat4, glm_mat4_transpose_to(*a, *out))
UNARY(determinant, float, mat4, *out = glm_mat4_det(*a))
UNARY(inverse, mat4, mat4, glm_mat4_inv(*a, *out))
UNARY(inverse_unchecked, mat4, mat4, glm_mat4_inv(*a, *out))
ONE_WITH_MANY(vec4, vec4, mat4, vec4, glm_mat4_mulv(*a, *b, *out))
ONE_WITH_MANY(point, vec3, mat4, vec3, glm_mat4_mulv3(*a, *b, 1, *out))
ONE_WITH_MANY(direction, vec3, mat4, vec3, glm_mat4_mulv3(*a, *b, 0, *out))
ONE_WITH_MANY(project, vec3, mat4, vec3, project(*a, *b, *out))

CHAIN(mul_chain_a, a, mat4, b, mat4, glm_mat4_mul(*a, *b, *out))
CHAIN(mul_chain_b, b, mat4, a, mat4, glm_mat4_mul(*a, *b, *out))
CHAIN(inverse_chain, a, mat4, b, mat4, glm_mat4_inv(*a, *out))
CHAIN(vec4_chain, b, vec4, a, mat4, glm_mat4_mulv(*a, *b, *out))
CHAIN(point_chain, b, vec3, a, mat4, glm_mat4_mulv3(*a, *b, 1, *out))

IN_PLACE(premul_in_place, mat4, mat4, glm_mat4_mul(*a, *out, *out))
IN_PLACE(inverse_in_place, mat4, mat4, glm_mat4_inv(*out, *out))
IN_PLACE(point_in_place, vec3, mat4, glm_mat4_mulv3(*a, *out, 1, *out))
