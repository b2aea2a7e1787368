#include "camera.h"

#include <mat4x/mat4x.h>

typedef m4x_vec3 corners[8];

#define AS(type, field) (*(const type *)a->field)
#define GL M4X_CLIP_OPENGL
#define AIM AS(m4x_vec3, eye), AS(m4x_vec3, target), AS(m4x_vec3, up), GL
#define MATRICES AS(m4x_mat4, view), AS(m4x_mat4, projection)
#define SCREEN AS(m4x_viewport, viewport), GL

UNARY(look_at, m4x_mat4, camera, *out = m4x_look_at(AIM))
UNARY(look_at_inverse, m4x_mat4, camera, *out = m4x_look_at_inverse(AIM))
UNARY(perspective, m4x_mat4, camera, *out = m4x_perspective(LENS, GL))
UNARY(off_center, m4x_mat4, camera, *out = m4x_perspective_off_center(EDGES, GL))
UNARY(orthographic, m4x_mat4, camera, *out = m4x_orthographic(EDGES, GL))
UNARY(projection_inverse, m4x_mat4, m4x_mat4, m4x_projection_inverse(out, *a))
UNARY(jitter, m4x_mat4, camera,
      *out = m4x_projection_jitter(AS(m4x_mat4, projection), AS(m4x_vec2, jitter), SCREEN))
UNARY(prerotate, m4x_mat4, m4x_mat4, *out = m4x_projection_prerotate(*a, 1, M4X_CLIP_VULKAN))
UNARY(to_window, m4x_vec3, camera, m4x_project(out, AS(m4x_vec3, point), MATRICES, SCREEN))
UNARY(unproject, m4x_vec3, camera, *out = m4x_unproject(AS(m4x_vec3, window), MATRICES, SCREEN))
UNARY(picking_ray, m4x_ray, camera, *out = m4x_picking_ray(AS(m4x_vec2, window), MATRICES, SCREEN))
UNARY(frustum_corners, corners, camera,
      m4x_frustum_corners(*out, MATRICES, a->z_near, a->z_far, GL))

CHAIN(projection_inverse_chain, a, m4x_mat4, b, m4x_mat4, m4x_projection_inverse(out, *a))
