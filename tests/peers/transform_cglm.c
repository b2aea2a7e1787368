#include "peer.h"

#include "../support/transforms.h"

#include <cglm/cglm.h>

Test(cglm, builders) {
    rng r = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_vec3 v;
        mat4 theirs;
        make_vec3(&v, &r);
        const float angle = random_between(&r, -7, 7);
        glm_translate_make(theirs, (float *)&v);
        ASSERT_AGREES(m4x_mat4_translation(v), theirs, 0);
        glm_scale_make(theirs, (float *)&v);
        ASSERT_AGREES(m4x_mat4_scaling(v), theirs, 0);
        glm_rotate_make(theirs, angle, (float *)&v);
        ASSERT_AGREES(m4x_mat4_rotation(v, angle), theirs, 2e-6);
        glm_rotate_x(GLM_MAT4_IDENTITY, angle, theirs);
        ASSERT_AGREES(m4x_mat4_rotation_x(angle), theirs, 2e-7);
        glm_rotate_y(GLM_MAT4_IDENTITY, angle, theirs);
        ASSERT_AGREES(m4x_mat4_rotation_y(angle), theirs, 2e-7);
        glm_rotate_z(GLM_MAT4_IDENTITY, angle, theirs);
        ASSERT_AGREES(m4x_mat4_rotation_z(angle), theirs, 2e-7);
    }
}

Test(cglm, affine_transforms) {
    rng r = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        m4x_trs trs, parts;
        m4x_mat4 theirs, rigid, rotation;
        vec3 scale;
        make_rigid_trs(&trs, &r);
        trs.scale = (m4x_vec3){0.5f, 2, 3};
        glm_translate_make((vec4 *)&theirs, (float *)&trs.translation);
        glm_quat_rotate((vec4 *)&theirs, (float *)&trs.rotation, (vec4 *)&theirs);
        glm_scale((vec4 *)&theirs, (float *)&trs.scale);
        ASSERT_AGREES(m4x_mat4_from_trs(trs), &theirs, 1e-5);

        cr_assert(m4x_mat4_decompose(&parts, theirs));
        glm_decompose_rs((vec4 *)&theirs, (vec4 *)&rotation, scale);
        ASSERT_AGREES(parts.scale, scale, 1e-5);
        ASSERT_AGREES(m4x_mat4_from_quat(parts.rotation), &rotation, 1e-5);

        make_rigid_mat4(&rigid, &r);
        const m4x_affine product = m4x_affine_mul(top_rows(rigid), m4x_affine_from_trs(trs));
        glm_mul((vec4 *)&rigid, (vec4 *)&theirs, (vec4 *)&theirs);
        ASSERT_AGREES(m4x_mat4_from_affine(product), &theirs, 1e-4);

        theirs = rigid;
        glm_inv_tr((vec4 *)&theirs);
        ASSERT_AGREES(m4x_mat4_inverse_rigid(rigid), &theirs, 1e-4);
    }
}
