#include "../affine/loops.h"

#include <cglm/cglm.h>

#define INLINE __attribute__((always_inline)) static inline

INLINE void compose(mat4 out, trs *t) {
    glm_quat_mat4(t->rotation, out);
    for (int column = 0; column < 3; column++) {
        for (int row = 0; row < 3; row++) {
            out[column][row] *= t->scale[column];
        }
    }
    glm_vec3_copy(t->translation, out[3]);
}

INLINE void decompose(trs *out, mat4 m) {
    mat4 rotation;
    glm_decompose_rs(m, rotation, out->scale);
    glm_mat4_quat(rotation, out->rotation);
    glm_vec3_copy(m[3], out->translation);
}

INLINE void carry_normal(vec3 out, mat4 m, vec3 n) {
    mat3 transposed;
    glm_mat4_pick3t(m, transposed);
    glm_mat3_inv(transposed, transposed);
    glm_mat3_mulv(transposed, n, out);
    glm_vec3_normalize(out);
}

UNARY(from_trs, mat4, trs, compose(*out, a))
UNARY(translation, mat4, vec3, glm_translate_make(*out, *a))
UNARY(scaling, mat4, vec3, glm_scale_make(*out, *a))
PAIRWISE(rotation, mat4, vec3, float, glm_rotate_make(*out, *b, *a))
UNARY(rotation_x, mat4, float, glm_rotate_x(GLM_MAT4_IDENTITY, *a, *out))
UNARY(rotation_y, mat4, float, glm_rotate_y(GLM_MAT4_IDENTITY, *a, *out))
UNARY(rotation_z, mat4, float, glm_rotate_z(GLM_MAT4_IDENTITY, *a, *out))
UNARY(decompose, trs, mat4, decompose(out, *a))
UNARY(rigid, mat4, mat4, glm_mat4_copy(*a, *out); glm_inv_tr(*out))
PAIRWISE(carry_normal, vec3, mat4, vec3, carry_normal(*out, *a, *b))

PAIRWISE(turned, mat4, mat4, float, glm_rotate_y(*a, *b, *out))
PAIRWISE(computed_translation, mat4, float, float, glm_translate_make(*out, (vec3){*a, *a **b, *b}))
PAIRWISE(homogeneous, vec4, mat4, vec3,
         glm_mat4_mulv(*a, (vec4){(*b)[0], (*b)[1], (*b)[2], 1}, *out))

CHAIN(rigid_chain, a, mat4, b, mat4, glm_inv_tr(*out))
CHAIN(carry_normal_chain, b, vec3, a, mat4, carry_normal(*out, *a, *b))
