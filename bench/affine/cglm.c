/* cglm has no 48-byte transform. Its rows are the first three columns of the transposed mat4, and
 * the compiler drops the work on the fourth. */
#include "loops.h"

#include <cglm/cglm.h>

#define INLINE __attribute__((always_inline)) static inline

typedef vec4 affine[3];

INLINE void widen(mat4 transposed, affine a) {
    for (int i = 0; i < 3; i++) {
        glm_vec4_copy(a[i], transposed[i]);
    }
    glm_vec4_copy((vec4){0, 0, 0, 1}, transposed[3]);
}

INLINE void narrow(affine out, mat4 transposed) {
    for (int i = 0; i < 3; i++) {
        glm_vec4_copy(transposed[i], out[i]);
    }
}

INLINE void to_mat4(mat4 out, affine a) {
    mat4 transposed;
    widen(transposed, a);
    glm_mat4_transpose_to(transposed, out);
}

INLINE void from_mat4(affine out, mat4 m) {
    mat4 transposed;
    glm_mat4_transpose_to(m, transposed);
    narrow(out, transposed);
}

/* By rows: with AVX, glm_mat4_mul() would reload the 16-byte stores of widen() in pairs. */
INLINE void multiply(affine out, affine a, affine b) {
    mat4 right, product;
    widen(right, b);
    for (int i = 0; i < 3; i++) {
        glm_mat4_mulv(right, a[i], product[i]);
    }
    narrow(out, product);
}

INLINE void invert(affine out, affine a) {
    mat4 transposed;
    widen(transposed, a);
    glm_mat4_inv(transposed, transposed);
    narrow(out, transposed);
}

INLINE void compose(affine out, trs *t) {
    mat4 rows;
    glm_quat_mat4t(t->rotation, rows);
    for (int i = 0; i < 3; i++) {
        glm_vec4_copy((vec4){rows[i][0] * t->scale[0], rows[i][1] * t->scale[1],
                             rows[i][2] * t->scale[2], t->translation[i]},
                      out[i]);
    }
}

INLINE void view(mat4 out, mat4 a, affine b) {
    for (int i = 0; i < 4; i++) {
        vec4 sum;
        glm_vec4_scale(a[0], b[0][i], sum);
        glm_vec4_muladds(a[1], b[1][i], sum);
        glm_vec4_muladds(a[2], b[2][i], sum);
        if (i == 3) {
            glm_vec4_add(sum, a[3], sum);
        }
        glm_vec4_copy(sum, out[i]);
    }
}

INLINE void apply(vec3 out, affine a, vec3 v, float w) {
    mat4 m;
    to_mat4(m, a);
    glm_mat4_mulv3(m, v, w, out);
}

INLINE void carry_normal(vec3 out, affine a, vec3 n) {
    mat4 transposed;
    mat3 m;
    widen(transposed, a);
    glm_mat4_pick3(transposed, m);
    glm_mat3_inv(m, m);
    glm_mat3_mulv(m, n, out);
    glm_vec3_normalize(out);
}

PAIRWISE(affine_mul, affine, affine, affine, multiply(*out, *a, *b))
ONE_WITH_MANY(affine_premul, affine, affine, affine, multiply(*out, *a, *b))
UNARY(affine_inverse, affine, affine, invert(*out, *a))
UNARY(affine_inverse_unchecked, affine, affine, invert(*out, *a))
UNARY(affine_from_trs, affine, trs, compose(*out, a))
UNARY(affine_from_mat4, affine, mat4, from_mat4(*out, *a))
UNARY(affine_to_mat4, mat4, affine, to_mat4(*out, *a))
ONE_WITH_MANY(affine_view, mat4, mat4, affine, view(*out, *a, *b))
ONE_WITH_PICKED(affine_view_indexed, mat4, mat4, affine, view(*out, *a, *b))
ONE_WITH_MANY(affine_point, vec3, affine, vec3, apply(*out, *a, *b, 1))
ONE_WITH_MANY(affine_direction, vec3, affine, vec3, apply(*out, *a, *b, 0))
PAIRWISE(affine_normal, vec3, affine, vec3, carry_normal(*out, *a, *b))
HIERARCHY(affine, trs, affine local; compose(local, b); multiply(*out, *a, local))

CHAIN(affine_chain_a, a, affine, b, affine, multiply(*out, *a, *b))
CHAIN(affine_chain_b, b, affine, a, affine, multiply(*out, *a, *b))
CHAIN(affine_inverse_chain, a, affine, b, affine, invert(*out, *a))
CHAIN(affine_point_chain, b, vec3, a, affine, apply(*out, *a, *b, 1))
