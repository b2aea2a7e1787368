#include "camera.h"

#include <cglm/cglm.h>

typedef vec3 ray[2], corners[8];

static inline void invert_both(camera *c, mat4 out) {
    mat4 both;
    glm_mat4_mul(c->projection, c->view, both);
    glm_mat4_inv(both, out);
}

static inline void jitter(camera *c, mat4 out) {
    vec4 step = {2 * c->jitter[0] / c->viewport[2], 2 * c->jitter[1] / c->viewport[3], 0, 0};
    for (int i = 0; i < 4; i++) {
        glm_vec4_copy(c->projection[i], out[i]);
        glm_vec4_muladds(step, c->projection[i][3], out[i]);
    }
}

static inline void pick(camera *c, ray out) {
    mat4 inverse;
    vec3 far;
    invert_both(c, inverse);
    glm_unprojecti((vec3){c->window[0], c->window[1], 0}, inverse, c->viewport, out[0]);
    glm_unprojecti((vec3){c->window[0], c->window[1], 1}, inverse, c->viewport, far);
    glm_vec3_sub(far, out[0], far);
    glm_vec3_normalize_to(far, out[1]);
}

static inline void find_corners(camera *c, corners out) {
    const int order[8] = {GLM_LBN, GLM_RBN, GLM_LTN, GLM_RTN, GLM_LBF, GLM_RBF, GLM_LTF, GLM_RTF};
    mat4 inverse;
    vec4 found[8];
    invert_both(c, inverse);
    glm_frustum_corners(inverse, found);
    for (int i = 0; i < 8; i++) {
        glm_vec3(found[order[i]], out[i]);
    }
}

UNARY(look_at, mat4, camera, glm_lookat(a->eye, a->target, a->up, *out))
UNARY(look_at_inverse, mat4, camera, glm_lookat(a->eye, a->target, a->up, *out); glm_inv_tr(*out))
UNARY(perspective, mat4, camera, glm_perspective(LENS, *out))
UNARY(off_center, mat4, camera, glm_frustum(EDGES, *out))
UNARY(orthographic, mat4, camera, glm_ortho(EDGES, *out))
UNARY(projection_inverse, mat4, mat4, glm_mat4_inv(*a, *out))
UNARY(jitter, mat4, camera, jitter(a, *out))
UNARY(prerotate, mat4, mat4,
      glm_mat4_mul((mat4){{0, 1, 0, 0}, {-1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}, *a, *out))
UNARY(to_window, vec3, camera, vec3 p; glm_mat4_mulv3(a->view, a->point, 1, p);
      glm_project(p, a->projection, a->viewport, *out))
UNARY(unproject, vec3, camera, mat4 inverse; invert_both(a, inverse);
      glm_unprojecti(a->window, inverse, a->viewport, *out))
UNARY(picking_ray, ray, camera, pick(a, *out))
UNARY(frustum_corners, corners, camera, find_corners(a, *out))

CHAIN(projection_inverse_chain, a, mat4, b, mat4, glm_mat4_inv(*a, *out))
