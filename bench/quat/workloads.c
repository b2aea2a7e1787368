#include "../harness/workload.h"

static void make_quat(void *item, rng *r) { random_unit(item, 4, r); }
static void make_direction(void *item, rng *r) { random_unit(item, 3, r); }
static void make_angle(void *item, rng *r) { *(float *)item = random_between(r, -6.3f, 6.3f); }
static void make_rotation(void *item, rng *r) { *(m4x_mat4 *)item = random_rotation(r); }

/* With w above 0, where every library gives an angle below pi. */
static void make_short_quat(void *item, rng *r) {
    do {
        make_quat(item, r);
    } while (((m4x_quat *)item)->w < 0);
}

/* Over half of the pairs are the same rotation, with either sign. */
static void make_alike_quat(void *item, rng *r) {
    const float half = random_below(r, 2) ? 0.5f : -0.5f;
    *(m4x_quat *)item = (m4x_quat){half, half, half, half};
    if (random_below(r, 4) == 0) {
        make_quat(item, r);
    }
}

#define QUAT sizeof(m4x_quat), QUATERNIONS
#define QUATS MANY(m4x_quat, make_quat)
#define ALIKE MANY(m4x_quat, make_alike_quat)
#define DIRECTIONS MANY(m4x_vec3, make_direction)
#define ROTATIONS MANY(m4x_mat4, make_rotation)
#define CHECKED .single_target = 0.7

/* clang-format off */
WORKLOAD("quat_mul", NULL, "m4x_quat_mul", NULL, QUAT, .in = {QUATS, QUATS})
WORKLOAD("quat_conjugate", NULL, "m4x_quat_conjugate", NULL, QUAT, .in = {QUATS})
WORKLOAD("quat_inverse", NULL, "m4x_quat_inverse", NULL, QUAT, .in = {QUATS}, CHECKED)
WORKLOAD("quat_dot", NULL, "m4x_quat_dot", NULL, sizeof(float), .in = {QUATS, QUATS})
WORKLOAD("quat_normalize", NULL, "m4x_quat_normalize", NULL, QUAT, .in = {QUATS}, CHECKED)
WORKLOAD("quat_equal", NULL, "m4x_quat_approx_equal", NULL, sizeof(int), INTEGERS, .in = {ALIKE, ALIKE})
WORKLOAD("quat_angle", NULL, "m4x_quat_angle", NULL, sizeof(float), .in = {QUATS, QUATS}, CHECKED)
WORKLOAD("quat_rotate", NULL, "m4x_quat_rotate", NULL, sizeof(m4x_vec3), .in = {QUATS, DIRECTIONS})
WORKLOAD("quat_between", NULL, "m4x_quat_between", NULL, QUAT, .in = {DIRECTIONS, DIRECTIONS}, CHECKED)
WORKLOAD("quat_look", NULL, "m4x_quat_look", NULL, QUAT, .in = {DIRECTIONS, DIRECTIONS}, CHECKED)
WORKLOAD("quat_from_axis", NULL, "m4x_quat_from_axis_angle", NULL, QUAT, .in = {DIRECTIONS, MANY(float, make_angle)}, CHECKED)
WORKLOAD("quat_to_axis", NULL, "m4x_quat_to_axis_angle", NULL, sizeof(m4x_vec4), .in = {MANY(m4x_quat, make_short_quat)}, CHECKED)
WORKLOAD("quat_from_euler", NULL, "m4x_quat_from_euler", NULL, QUAT, .in = {DIRECTIONS})
WORKLOAD("quat_to_euler", NULL, "m4x_quat_to_euler", NULL, sizeof(m4x_vec3), .in = {QUATS})
WORKLOAD("quat_to_mat4", NULL, "m4x_mat4_from_quat", NULL, sizeof(m4x_mat4), .in = {QUATS})
WORKLOAD("quat_from_scaled", NULL, "m4x_quat_from_mat4", NULL, QUAT, .in = {ROTATIONS}, CHECKED)
WORKLOAD("quat_from_rigid", NULL, "m4x_quat_from_mat4_unchecked", NULL, QUAT, .in = {ROTATIONS})

WORKLOAD("quat_mul_chain_a", NULL, "m4x_quat_mul", "chain-a", QUAT, .in = {QUATS, QUATS})
WORKLOAD("quat_mul_chain_b", NULL, "m4x_quat_mul", "chain-b", QUAT, .in = {QUATS, QUATS})
WORKLOAD("quat_inverse_chain", NULL, "m4x_quat_inverse", "chain", QUAT, .in = {QUATS, QUATS}, CHECKED)
WORKLOAD("quat_normalize_chain", NULL, "m4x_quat_normalize", "chain", QUAT, .in = {QUATS, QUATS}, CHECKED)
WORKLOAD("quat_rotate_chain", NULL, "m4x_quat_rotate", "chain", sizeof(m4x_vec3), .in = {QUATS, DIRECTIONS})
/* clang-format on */
