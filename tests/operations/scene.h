/* Seeded cameras and volumes, for the tests of cameras, bounds and GPU layouts. */
#ifndef TESTS_OPERATIONS_SCENE_H
#define TESTS_OPERATIONS_SCENE_H

#include "../support/random.h"

#include <mat4x/camera.h>

enum { CLIP_COUNT = 32 }; /* every m4x_clip is below this */

typedef enum lens_kind { PERSPECTIVE, OFF_CENTER, ORTHOGRAPHIC } lens_kind;

/* A camera: its arguments, then the matrices that the library makes of them. */
typedef struct shot {
    m4x_clip clip;
    m4x_vec3 eye, target, up;
    lens_kind kind;
    float fov_y, aspect, left, right, bottom, top, z_near, z_far;
    m4x_viewport viewport;
    m4x_mat4 view, projection;
    m4x_vec3 window; /* somewhere in the viewport */
} shot;

maker make_shot;
maker make_box, make_sphere; /* within 100 of the origin, and up to 32 in size */
maker make_placement;        /* an m4x_mat4: make_world_mat4, but some are sheared */
maker make_affine_placement;

m4x_affine top_rows_of(const m4x_mat4 *m);
m4x_mat4 with_bottom_row(const m4x_affine *m);

#endif
