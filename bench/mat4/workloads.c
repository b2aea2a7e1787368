#include "../harness/workload.h"

static void make_rotation(void *item, rng *r) { *(m4x_mat4 *)item = random_rotation(r); }

/* Every point of make_vec3 is well in front of this camera. */
static void make_camera(void *item, rng *r) {
    make_view_projection(item, r);
    ((m4x_mat4 *)item)->m[15] = 400;
}

#define MAT4 sizeof(m4x_mat4)
#define DENSE MANY(m4x_mat4, make_dense_mat4)
#define WORLD MANY(m4x_mat4, make_world_mat4)
#define ROTATIONS MANY(m4x_mat4, make_rotation)
#define CAMERA ONE(m4x_mat4, make_camera)
#define VEC3S sizeof(m4x_vec3), .in = {CAMERA, MANY(m4x_vec3, make_vec3)}
#define VEC4S sizeof(m4x_vec4), .in = {CAMERA, MANY(m4x_vec4, make_vec4)}

/* clang-format off */
WORKLOAD("mul", "m4x_mat4_mul_array", "m4x_mat4_mul", NULL, MAT4, .in = {DENSE, DENSE})
WORKLOAD("premul", "m4x_mat4_premul_array", NULL, NULL, MAT4, .in = {CAMERA, DENSE}, .target = 2.5)
WORKLOAD("postmul", "m4x_mat4_postmul_array", NULL, NULL, MAT4, .in = {DENSE, CAMERA})
WORKLOAD("mul_transposed", "m4x_mat4_mul_transposed_array", "m4x_mat4_mul_transposed", NULL, MAT4, .in = {DENSE, DENSE})
WORKLOAD("transpose", "m4x_mat4_transpose_array", "m4x_mat4_transpose", NULL, MAT4, .in = {DENSE})
WORKLOAD("determinant", "m4x_mat4_determinant_array", "m4x_mat4_determinant", NULL, sizeof(float), .in = {DENSE}, .single_target = 0.7)
WORKLOAD("inverse", "m4x_mat4_inverse_array", "m4x_mat4_inverse", NULL, MAT4, .in = {WORLD}, .target = 2.5, .single_target = 0.7)
WORKLOAD("inverse_unchecked", NULL, "m4x_mat4_inverse_unchecked", NULL, MAT4, .in = {WORLD})

WORKLOAD("vec4", "m4x_mat4_transform_vec4s", "m4x_mat4_transform", NULL, VEC4S)
WORKLOAD("vec4", "m4x_mat4_transform_vec4s", NULL, "stride48", VEC4S, .stride = 48)
WORKLOAD("point", "m4x_mat4_transform_points", "m4x_mat4_transform_point", NULL, VEC3S, .target = 3.5)
WORKLOAD("point", "m4x_mat4_transform_points", NULL, "stride20", VEC3S, .stride = 20)
WORKLOAD("point", "m4x_mat4_transform_points", NULL, "stride32", VEC3S, .stride = 32)
WORKLOAD("direction", "m4x_mat4_transform_directions", "m4x_mat4_transform_direction", NULL, VEC3S)
WORKLOAD("project", "m4x_mat4_project_points", "m4x_mat4_project_point", NULL, VEC3S, .single_target = 0.7)
WORKLOAD("project", "m4x_mat4_project_points", NULL, "stride32", VEC3S, .stride = 32)

/* Rotations, so that the data stay in range however often they are transformed. */
#define TURN ONE(m4x_mat4, make_rotation)
#define POINTS_IN_PLACE sizeof(m4x_vec3), .in = {TURN, MANY(m4x_vec3, make_vec3)}, .in_place = true
WORKLOAD("premul_in_place", "m4x_mat4_premul_array", NULL, "in-place", MAT4, .in = {TURN, ROTATIONS}, .in_place = true, .count = 301, .target = 2.5)
WORKLOAD("inverse_in_place", "m4x_mat4_inverse_array", NULL, "in-place", MAT4, .in = {TURN, ROTATIONS}, .in_place = true, .count = 301, .target = 2.5)
WORKLOAD("point_in_place", "m4x_mat4_transform_points", NULL, "in-place", POINTS_IN_PLACE, .count = 1501, .target = 3.5)
WORKLOAD("point_in_place", "m4x_mat4_transform_points", NULL, "in-place-stride24", POINTS_IN_PLACE, .count = 801, .stride = 24)

WORKLOAD("mul_chain_a", NULL, "m4x_mat4_mul", "chain-a", MAT4, .in = {ROTATIONS, ROTATIONS})
WORKLOAD("mul_chain_b", NULL, "m4x_mat4_mul", "chain-b", MAT4, .in = {ROTATIONS, ROTATIONS})
WORKLOAD("inverse_chain", NULL, "m4x_mat4_inverse", "chain", MAT4, .in = {ROTATIONS, ROTATIONS}, .single_target = 0.7)
WORKLOAD("vec4_chain", NULL, "m4x_mat4_transform", "chain", sizeof(m4x_vec4), .in = {ROTATIONS, ONE(m4x_vec4, make_vec4)})
WORKLOAD("point_chain", NULL, "m4x_mat4_transform_point", "chain", sizeof(m4x_vec3), .in = {ROTATIONS, ONE(m4x_vec3, make_vec3)})
/* clang-format on */
