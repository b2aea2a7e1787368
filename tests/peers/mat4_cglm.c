#include "peer.h"

#include <cglm/cglm.h>

Test(cglm, mat4) {
    rng r = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_mat4 a = random_rotation(&r), b;
        m4x_vec4 v;
        mat4 theirs;
        make_vec3(a.m + 12, &r);
        make_dense_mat4(&b, &r);
        make_vec4(&v, &r);
        glm_mat4_mul((vec4 *)&a, (vec4 *)&b, theirs);
        ASSERT_AGREES(m4x_mat4_mul(a, b), theirs, 1e-4);
        glm_mat4_transpose_to((vec4 *)&b, theirs);
        ASSERT_AGREES(m4x_mat4_transpose(b), theirs, 0);
        glm_mat4_inv((vec4 *)&a, theirs);
        ASSERT_AGREES(m4x_mat4_inverse_unchecked(a), theirs, 1e-4);
        theirs[0][0] = glm_mat4_det((vec4 *)&b);
        ASSERT_AGREES(m4x_mat4_determinant(b), theirs, 1e-5);
        glm_mat4_mulv((vec4 *)&b, (float *)&v, theirs[0]);
        ASSERT_AGREES(m4x_mat4_transform(b, v), theirs, 1e-4);
        glm_mat4_mulv3((vec4 *)&b, (float *)&v, 1, theirs[0]);
        ASSERT_AGREES(m4x_mat4_transform_point(b, (m4x_vec3){v.x, v.y, v.z}), theirs, 1e-4);
    }
}
