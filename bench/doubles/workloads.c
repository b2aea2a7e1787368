#include "../../tests/support/random_doubles.h"
#include "../harness/workload.h"

static void make_rotation(void *item, rng *r) {
    const m4x_mat4 rotation = random_rotation(r);
    for (size_t i = 0; i < 16; i++) {
        ((double *)item)[i] = rotation.m[i];
    }
}

#define DMAT4 sizeof(m4x_dmat4), DOUBLES
#define DVEC3 sizeof(m4x_dvec3), DOUBLES
#define DOUBLE sizeof(double), DOUBLES
#define WORLD MANY(m4x_dmat4, make_world_dmat4)
#define ONE_WORLD ONE(m4x_dmat4, make_world_dmat4)
#define ROTATIONS MANY(m4x_dmat4, make_rotation)
#define POINTS MANY(m4x_dvec3, make_dvec3)
#define ORIGIN ONE(m4x_dvec3, make_dvec3)

/* clang-format off */
WORKLOAD("dvec3_add", NULL, "m4x_dvec3_add", NULL, DVEC3, .in = {POINTS, POINTS})
WORKLOAD("dvec3_sub", NULL, "m4x_dvec3_sub", NULL, DVEC3, .in = {POINTS, POINTS})
WORKLOAD("dvec3_scale", NULL, "m4x_dvec3_scale", NULL, DVEC3, .in = {POINTS})
WORKLOAD("dvec3_lerp", NULL, "m4x_dvec3_lerp", NULL, DVEC3, .in = {POINTS, POINTS})
WORKLOAD("dvec3_dot", NULL, "m4x_dvec3_dot", NULL, DOUBLE, .in = {POINTS, POINTS})
WORKLOAD("dvec3_length", NULL, "m4x_dvec3_length", NULL, DOUBLE, .in = {POINTS})
WORKLOAD("dvec3_distance", NULL, "m4x_dvec3_distance", NULL, DOUBLE, .in = {POINTS, POINTS})
WORKLOAD("dvec3_relative", NULL, "m4x_dvec3_relative", NULL, sizeof(m4x_vec3), .in = {POINTS, ORIGIN})
WORKLOAD("dvec3_widen", NULL, "m4x_dvec3_from_vec3", NULL, DVEC3, .in = {MANY(m4x_vec3, make_vec3)})

WORKLOAD("dmat4_mul", NULL, "m4x_dmat4_mul", NULL, DMAT4, .in = {WORLD, WORLD})
WORKLOAD("dmat4_point", NULL, "m4x_dmat4_transform_point", NULL, DVEC3, .in = {ONE_WORLD, POINTS})
WORKLOAD("dmat4_direction", NULL, "m4x_dmat4_transform_direction", NULL, DVEC3, .in = {ONE_WORLD, POINTS})
WORKLOAD("dmat4_inverse", NULL, "m4x_dmat4_inverse", NULL, DMAT4, .in = {WORLD}, .single_target = 0.7)
WORKLOAD("dmat4_widen", NULL, "m4x_dmat4_from_mat4", NULL, DMAT4, .in = {MANY(m4x_mat4, make_world_mat4)})
WORKLOAD("dmat4_narrow", NULL, "m4x_mat4_from_dmat4", NULL, sizeof(m4x_mat4), .in = {WORLD})
WORKLOAD("dmat4_from_relative", NULL, "m4x_dmat4_from_relative", NULL, DMAT4, .in = {MANY(m4x_mat4, make_world_mat4), ORIGIN})
WORKLOAD("dmat4_relative", "m4x_upload_relative_mat4s", "m4x_dmat4_relative", NULL, sizeof(m4x_mat4), .in = {WORLD, ORIGIN})
WORKLOAD("dmat4_relative_affine", "m4x_upload_relative_affines", "m4x_dmat4_relative_affine", NULL, sizeof(m4x_affine), .in = {WORLD, ORIGIN})

WORKLOAD("dmat4_mul_chain_a", NULL, "m4x_dmat4_mul", "chain-a", DMAT4, .in = {ROTATIONS, ROTATIONS})
WORKLOAD("dmat4_mul_chain_b", NULL, "m4x_dmat4_mul", "chain-b", DMAT4, .in = {ROTATIONS, ROTATIONS})
WORKLOAD("dmat4_point_chain", NULL, "m4x_dmat4_transform_point", "chain", DVEC3, .in = {ROTATIONS, ORIGIN})
WORKLOAD("dmat4_inverse_chain", NULL, "m4x_dmat4_inverse", "chain", DMAT4, .in = {ROTATIONS, ROTATIONS}, .single_target = 0.7)
/* clang-format on */
