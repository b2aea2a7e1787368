#include "../harness/workload.h"

static void make_quat(void *item, rng *r) { random_unit(item, 4, r); }
static void make_share(void *item, rng *r) { *(float *)item = random_between(r, 0, 1); }

/* Translations are small, so that the check of a peer's output sees the rotation too. */
static void make_joint(void *item, rng *r) {
    m4x_trs *const joint = item;
    random_unit((float *)&joint->translation, 3, r);
    make_quat(&joint->rotation, r);
    random_unit((float *)&joint->scale, 3, r);
}

#define QUATS(t) \
    sizeof(m4x_quat), QUATERNIONS, .in = {MANY(m4x_quat, make_quat), MANY(m4x_quat, make_quat), t}
#define JOINTS(t) sizeof(m4x_trs), .in = {MANY(m4x_trs, make_joint), MANY(m4x_trs, make_joint), t}
#define SHARE ONE(float, make_share)
#define SHARES MANY(float, make_share)

/* clang-format off */
WORKLOAD("quat_slerp", "m4x_quat_slerp_array", "m4x_quat_slerp", NULL, QUATS(SHARE), .target = 10)
WORKLOAD("quat_slerp_each", "m4x_quat_slerp_array_each", NULL, NULL, QUATS(SHARES), .target = 10)
WORKLOAD("quat_nlerp", "m4x_quat_nlerp_array", "m4x_quat_nlerp", NULL, QUATS(SHARE))
WORKLOAD("quat_nlerp_each", "m4x_quat_nlerp_array_each", NULL, NULL, QUATS(SHARES))
WORKLOAD("trs_blend", "m4x_trs_blend_array", "m4x_trs_blend", NULL, JOINTS(SHARE))
WORKLOAD("trs_blend_each", "m4x_trs_blend_array_each", NULL, NULL, JOINTS(SHARES))
WORKLOAD("trs_add", "m4x_trs_add_array", "m4x_trs_add", NULL, JOINTS(SHARE))
WORKLOAD("trs_add_each", "m4x_trs_add_array_each", NULL, NULL, JOINTS(SHARES))
WORKLOAD("trs_difference", NULL, "m4x_trs_difference", NULL, JOINTS(SHARE), .single_target = 0.7)

WORKLOAD("quat_slerp_chain", NULL, "m4x_quat_slerp", "chain", QUATS(SHARE))
WORKLOAD("quat_nlerp_chain", NULL, "m4x_quat_nlerp", "chain", QUATS(SHARE))
/* clang-format on */
