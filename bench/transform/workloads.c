#include "../../tests/support/transforms.h"
#include "../harness/workload.h"

static void make_turn(void *item, rng *r) { *(float *)item = random_between(r, -3, 3); }

/* Libraries differ on which axis takes a mirror, and on the sign of a quaternion. A turn of less
 * than a quarter with positive scale leaves them no choice. */
static void make_plain_mat4(void *item, rng *r) {
    m4x_mat4 *const m = item;
    do {
        make_rigid_mat4(m, r);
    } while (m->m[0] + m->m[5] + m->m[10] < 1);
    for (size_t i = 0; i < 12; i++) {
        m->m[i] *= i < 4 ? 2.0f : 0.5f;
    }
}

#define MAT4 sizeof(m4x_mat4)
#define ANGLES MANY(float, make_turn)
#define VEC3S MANY(m4x_vec3, make_vec3)
#define RIGID MANY(m4x_mat4, make_rigid_mat4)

/* clang-format off */
WORKLOAD("from_trs", "m4x_mat4_from_trs_array", "m4x_mat4_from_trs", NULL, MAT4, .in = {MANY(m4x_trs, make_world_trs)}, .target = 2.5)
WORKLOAD("translation", NULL, "m4x_mat4_translation", NULL, MAT4, .in = {VEC3S})
WORKLOAD("scaling", NULL, "m4x_mat4_scaling", NULL, MAT4, .in = {VEC3S})
WORKLOAD("rotation", NULL, "m4x_mat4_rotation", NULL, MAT4, .in = {VEC3S, ANGLES})
WORKLOAD("rotation_x", NULL, "m4x_mat4_rotation_x", NULL, MAT4, .in = {ANGLES})
WORKLOAD("rotation_y", NULL, "m4x_mat4_rotation_y", NULL, MAT4, .in = {ANGLES})
WORKLOAD("rotation_z", NULL, "m4x_mat4_rotation_z", NULL, MAT4, .in = {ANGLES})
WORKLOAD("decompose", NULL, "m4x_mat4_decompose", NULL, sizeof(m4x_trs), .in = {MANY(m4x_mat4, make_plain_mat4)}, .single_target = 0.7)
WORKLOAD("rigid", NULL, "m4x_mat4_inverse_rigid", NULL, MAT4, .in = {RIGID})
WORKLOAD("carry_normal", NULL, "m4x_mat4_transform_normal", NULL, sizeof(m4x_vec3), .in = {MANY(m4x_mat4, make_world_mat4), VEC3S}, .single_target = 0.7)

/* A value that goes from one call to the next through memory would stall these. */
WORKLOAD("turned", NULL, "m4x_mat4_rotation_y", "into-product", MAT4, .in = {RIGID, ANGLES})
WORKLOAD("computed_translation", NULL, "m4x_mat4_translation", "computed", MAT4, .in = {ANGLES, ANGLES})
WORKLOAD("homogeneous", NULL, "m4x_mat4_transform", "computed", sizeof(m4x_vec4), .in = {RIGID, VEC3S})

WORKLOAD("rigid_chain", NULL, "m4x_mat4_inverse_rigid", "chain", MAT4, .in = {RIGID, RIGID})
WORKLOAD("carry_normal_chain", NULL, "m4x_mat4_transform_normal", "chain", sizeof(m4x_vec3), .in = {RIGID, ONE(m4x_vec3, make_vec3)}, .single_target = 0.7)
/* clang-format on */
