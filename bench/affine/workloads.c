#include "../../tests/support/transforms.h"
#include "../harness/workload.h"

static void make_index(void *item, rng *r) { *(uint32_t *)item = random_bits(r); }

static void keep_indices_in_range(job *j) {
    FOR_EACH_ITEM (i) {
        ((uint32_t *)j->in[2])[i] %= (uint32_t)j->count;
    }
}

static void make_orphan(void *item, UNUSED rng *r) { *(int32_t *)item = -1; }

/* A humanoid, depth first: the hips, two legs, the spine and head, and two arms with fingers. */
static void link_skeleton(job *j) {
    /* clang-format off */
    static const int32_t parents[64] = {
        -1,  0, 1, 2, 3, 4,  0, 6, 7, 8, 9,  0, 11, 12, 13, 14,
        13, 16, 17, 18,  19, 20, 21, 22,  19, 24, 25, 26,  19, 28, 29, 30,  19, 32, 33, 34,  19, 36, 37, 38,
        13, 40, 41, 42,  43, 44, 45, 46,  43, 48, 49, 50,  43, 52, 53, 54,  43, 56, 57, 58,  43, 60, 61, 62};
    /* clang-format on */
    memcpy(j->in[1], parents, sizeof parents);
}

static void link_chain(job *j) {
    FOR_EACH_ITEM (i) {
        ((int32_t *)j->in[1])[i] = (int32_t)i - 1;
    }
}

/* Any earlier node may be the parent, so nothing about the next one can be predicted. */
static void link_at_random(job *j) {
    rng r = {1};
    FOR_EACH_ITEM (i) {
        ((int32_t *)j->in[1])[i] = (int32_t)random_below(&r, (uint32_t)i + 1) - 1;
    }
}

#define AFFINE sizeof(m4x_affine)
#define WORLD MANY(m4x_affine, make_world_affine)
#define RIGID MANY(m4x_affine, make_rigid_affine)
#define CAMERA ONE(m4x_mat4, make_view_projection)
#define VEC3S \
    sizeof(m4x_vec3), .in = {ONE(m4x_affine, make_rigid_affine), MANY(m4x_vec3, make_vec3)}
#define NODES                                                                 \
    AFFINE, .in = {MANY(m4x_trs, make_rigid_trs), MANY(int32_t, make_orphan), \
                   ONE(m4x_affine, make_rigid_affine)}

/* clang-format off */
WORKLOAD("affine_mul", "m4x_affine_mul_array", "m4x_affine_mul", NULL, AFFINE, .in = {RIGID, RIGID})
WORKLOAD("affine_premul", "m4x_affine_premul_array", NULL, NULL, AFFINE, .in = {ONE(m4x_affine, make_rigid_affine), RIGID})
WORKLOAD("affine_inverse", "m4x_affine_inverse_array", "m4x_affine_inverse", NULL, AFFINE, .in = {WORLD}, .single_target = 0.7)
WORKLOAD("affine_inverse_unchecked", NULL, "m4x_affine_inverse_unchecked", NULL, AFFINE, .in = {WORLD})
WORKLOAD("affine_from_trs", "m4x_affine_from_trs_array", "m4x_affine_from_trs", NULL, AFFINE, .in = {MANY(m4x_trs, make_world_trs)})
WORKLOAD("affine_from_mat4", NULL, "m4x_affine_from_mat4", NULL, AFFINE, .in = {MANY(m4x_mat4, make_world_mat4)})
WORKLOAD("affine_to_mat4", NULL, "m4x_mat4_from_affine", NULL, sizeof(m4x_mat4), .in = {WORLD})
WORKLOAD("affine_view", "m4x_mat4_premul_affine_array", "m4x_mat4_mul_affine", NULL, sizeof(m4x_mat4), .in = {CAMERA, RIGID})
WORKLOAD("affine_view_indexed", "m4x_mat4_premul_affine_array", NULL, "indexed", sizeof(m4x_mat4), .in = {CAMERA, RIGID, MANY(uint32_t, make_index)}, .prepare = keep_indices_in_range)
WORKLOAD("affine_point", "m4x_affine_transform_points", "m4x_affine_transform_point", NULL, VEC3S)
WORKLOAD("affine_direction", "m4x_affine_transform_directions", "m4x_affine_transform_direction", NULL, VEC3S)
WORKLOAD("affine_normal", NULL, "m4x_affine_transform_normal", NULL, sizeof(m4x_vec3), .in = {WORLD, MANY(m4x_vec3, make_vec3)}, .single_target = 0.7)

WORKLOAD("affine_chain_a", NULL, "m4x_affine_mul", "chain-a", AFFINE, .in = {RIGID, RIGID})
WORKLOAD("affine_chain_b", NULL, "m4x_affine_mul", "chain-b", AFFINE, .in = {RIGID, RIGID})
WORKLOAD("affine_inverse_chain", NULL, "m4x_affine_inverse", "chain", AFFINE, .in = {RIGID, RIGID}, .single_target = 0.7)
WORKLOAD("affine_point_chain", NULL, "m4x_affine_transform_point", "chain", sizeof(m4x_vec3), .in = {RIGID, ONE(m4x_vec3, make_vec3)})

WORKLOAD("hierarchy", "m4x_hierarchy_update", NULL, "skeleton", NODES, .count = 64, .target = 3, .prepare = link_skeleton)
WORKLOAD("hierarchy", "m4x_hierarchy_update", NULL, "chain", NODES, .count = 250, .prepare = link_chain)
WORKLOAD("hierarchy", "m4x_hierarchy_update", NULL, "random", NODES, .count = 10000, .prepare = link_at_random)
WORKLOAD("hierarchy", "m4x_hierarchy_update", NULL, "flat", NODES)
WORKLOAD("hierarchy", "m4x_hierarchy_update", NULL, "flat-1M", NODES, .count = 1000000)
/* clang-format on */
