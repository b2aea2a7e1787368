#include "../harness/workload.h"
#include "camera.h"

#include <mat4x/mat4x.h>

#define AS(type, field) (*(type *)c->field)

static void make_camera(void *item, rng *r) {
    camera *const c = item;
    *c = (camera){.viewport = {0, 0, 1920, 1080}, .up = {0, 1, 0}};
    random_unit(c->eye, 3, r);
    make_vec3(c->target, r);
    random_unit(c->jitter, 2, r);
    c->target[1] /= 4;
    c->fov_y = random_between(r, 0.5f, 1.5f);
    c->aspect = random_between(r, 1, 2);
    c->left = random_between(r, -2, -1);
    c->right = random_between(r, 1, 2);
    c->bottom = random_between(r, -2, -1);
    c->top = random_between(r, 1, 2);
    c->z_near = random_between(r, 0.5f, 1);
    c->z_far = random_between(r, 20, 50);
    for (size_t i = 0; i < 3; i++) {
        c->window[i] = random_between(r, 0, i < 2 ? 1080 : 0.9f);
    }
    AS(m4x_mat4, view) = m4x_look_at(AS(m4x_vec3, eye), AS(m4x_vec3, target), AS(m4x_vec3, up), 0);
    AS(m4x_mat4, projection) = m4x_perspective(c->fov_y, c->aspect, c->z_near, c->z_far, 0);
    AS(m4x_vec3, point) = m4x_unproject(AS(m4x_vec3, window), AS(m4x_mat4, view),
                                        AS(m4x_mat4, projection), AS(m4x_viewport, viewport), 0);
}

static void make_projection(void *item, rng *r) {
    camera c;
    make_camera(&c, r);
    memcpy(item, c.projection, sizeof c.projection);
}

#define MAT4 sizeof(m4x_mat4)
#define CAMERAS .in = {MANY(camera, make_camera)}
#define PROJECTIONS MANY(m4x_mat4, make_projection)
#define CHECKED .single_target = 0.7

/* clang-format off */
WORKLOAD("look_at", NULL, "m4x_look_at", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("look_at_inverse", NULL, "m4x_look_at_inverse", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("perspective", NULL, "m4x_perspective", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("off_center", NULL, "m4x_perspective_off_center", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("orthographic", NULL, "m4x_orthographic", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("projection_inverse", NULL, "m4x_projection_inverse", NULL, MAT4, .in = {PROJECTIONS}, CHECKED)
WORKLOAD("projection_inverse_chain", NULL, "m4x_projection_inverse", "chain", MAT4, .in = {PROJECTIONS, PROJECTIONS}, CHECKED)
WORKLOAD("jitter", NULL, "m4x_projection_jitter", NULL, MAT4, CAMERAS, CHECKED)
WORKLOAD("prerotate", NULL, "m4x_projection_prerotate", NULL, MAT4, .in = {PROJECTIONS})
WORKLOAD("to_window", NULL, "m4x_project", NULL, sizeof(m4x_vec3), CAMERAS, CHECKED)
WORKLOAD("unproject", NULL, "m4x_unproject", NULL, sizeof(m4x_vec3), CAMERAS, CHECKED)
WORKLOAD("picking_ray", NULL, "m4x_picking_ray", NULL, sizeof(m4x_ray), CAMERAS, CHECKED)
WORKLOAD("frustum_corners", NULL, "m4x_frustum_corners", NULL, 8 * sizeof(m4x_vec3), CAMERAS, CHECKED)
/* clang-format on */
