#include "../operations/scene.h"
#include "peer.h"

#define CGLM_CLIPSPACE_INCLUDE_ALL
#include <cglm/cglm.h>

#define EDGES s.left, s.right, s.bottom, s.top, s.z_near, s.z_far

/* A camera near the origin whose numbers are all near 1, so that tolerances can be absolute. */
static shot modest_shot(rng *r) {
    shot s;
    make_shot(&s, r);
    s.left /= s.z_near, s.right /= s.z_near, s.bottom /= s.z_near, s.top /= s.z_near;
    s.z_near = random_between(r, 0.5f, 1);
    s.z_far = random_between(r, 2, 20);
    random_unit(&s.eye.x, 3, r);
    make_vec3(&s.target, r);
    make_vec3(&s.up, r);
    s.view = m4x_look_at(s.eye, s.target, s.up, M4X_CLIP_OPENGL);
    s.projection = m4x_perspective(s.fov_y, s.aspect, s.z_near, s.z_far, M4X_CLIP_OPENGL);
    return s;
}

#define COMPARE_LENSES(suffix, clip)                                                          \
    glm_perspective_##suffix(s.fov_y, s.aspect, s.z_near, s.z_far, theirs);                   \
    ASSERT_AGREES(m4x_perspective(s.fov_y, s.aspect, s.z_near, s.z_far, clip), theirs, 2e-5); \
    glm_ortho_##suffix(EDGES, theirs);                                                        \
    ASSERT_AGREES(m4x_orthographic(EDGES, clip), theirs, 1e-5)

Test(cglm, cameras) {
    rng r = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        shot s = modest_shot(&r);
        mat4 theirs, both;
        m4x_mat4 inverse;
        m4x_vec3 point, pixel;
        glm_lookat_rh((float *)&s.eye, (float *)&s.target, (float *)&s.up, theirs);
        ASSERT_AGREES(s.view, theirs, 1e-5);
        glm_lookat_lh((float *)&s.eye, (float *)&s.target, (float *)&s.up, theirs);
        ASSERT_AGREES(m4x_look_at(s.eye, s.target, s.up, M4X_CLIP_LEFT_HANDED), theirs, 1e-5);
        COMPARE_LENSES(rh_no, M4X_CLIP_OPENGL);
        COMPARE_LENSES(rh_zo, M4X_CLIP_DIRECT3D);
        COMPARE_LENSES(lh_no, M4X_CLIP_OPENGL | M4X_CLIP_LEFT_HANDED);
        COMPARE_LENSES(lh_zo, M4X_CLIP_DIRECT3D | M4X_CLIP_LEFT_HANDED);
        glm_frustum_rh_no(EDGES, theirs);
        ASSERT_AGREES(m4x_perspective_off_center(EDGES, M4X_CLIP_OPENGL), theirs, 1e-5);
        glm_mat4_inv((vec4 *)&s.projection, theirs);
        cr_assert(m4x_projection_inverse(&inverse, s.projection));
        ASSERT_AGREES(inverse, theirs, 1e-5);

        glm_mat4_mul((vec4 *)&s.projection, (vec4 *)&s.view, both);
        glm_unproject((float *)&s.window, both, (float *)&s.viewport, (float *)&point);
        ASSERT_AGREES(m4x_unproject(s.window, s.view, s.projection, s.viewport, 0), &point, 1e-3);
        glm_project((float *)&point, both, (float *)&s.viewport, theirs[0]);
        cr_assert(m4x_project(&pixel, point, s.view, s.projection, s.viewport, 0));
        ASSERT_AGREES(pixel, theirs, 0.05);
    }
}

Test(cglm, frusta_and_bounds) {
    static const int their_corners[8] = {GLM_LBN, GLM_RBN, GLM_LTN, GLM_RTN,
                                         GLM_LBF, GLM_RBF, GLM_LTF, GLM_RTF};
    rng r = {2};
    int seen = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const shot s = modest_shot(&r);
        m4x_mat4 both = m4x_mat4_mul(s.projection, s.view), m;
        m4x_frustum frustum = m4x_frustum_from_mat4(both, M4X_CLIP_OPENGL);
        m4x_vec3 corners[8];
        m4x_aabb box;
        vec4 theirs[8];
        glm_frustum_planes((vec4 *)&both, theirs);
        ASSERT_AGREES(frustum, theirs, 1e-3);
        glm_mat4_inv((vec4 *)&both, (vec4 *)&m);
        glm_frustum_corners((vec4 *)&m, theirs);
        cr_assert(m4x_frustum_corners(corners, s.view, s.projection, s.z_near, s.z_far, 0));
        for (size_t i = 0; i < 8; i++) {
            ASSERT_AGREES(corners[i], theirs[their_corners[i]], 1e-3);
        }

        make_box(&box, &r);
        make_dense_mat4(&m, &r);
        glm_aabb_transform((vec3 *)&box, (vec4 *)&m, (vec3 *)theirs);
        ASSERT_AGREES(m4x_mat4_transform_aabb(m, box), theirs, 3e-4);
        box = m4x_mat4_transform_aabb(m4x_mat4_scaling((m4x_vec3){0.05f, 0.05f, 0.05f}), box);
        const bool visible = m4x_aabb_is_visible(&frustum, box);
        cr_assert_eq(visible, glm_aabb_frustum((vec3 *)&box, (vec4 *)&frustum));
        seen += visible;
    }
    cr_assert_gt(seen, 20);
}
