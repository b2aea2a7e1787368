#include "../harness/workload.h"

#include <mat4x/mat4x.h>

static void make_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_world_mat4(&m, r);
    *(m4x_affine *)item = m4x_affine_from_mat4(m);
}

static void make_index(void *item, rng *r) { *(uint32_t *)item = random_bits(r); }

/* Ascending with gaps, as culling leaves them. */
static void sort_indices(job *j) {
    uint32_t *const indices = j->in[1];
    for (uint32_t i = 0; i < j->count; i++) {
        indices[i] = i - (i > 0 && indices[i] % 2);
    }
}

#define MAT4S MANY(m4x_mat4, make_world_mat4)
#define AFFINES MANY(m4x_affine, make_affine)
#define INDEXED(transforms) .in = {transforms, MANY(uint32_t, make_index)}, .prepare = sort_indices
#define CHECKED .single_target = 0.7

/* clang-format off */
WORKLOAD("mat4_as_mat4_indexed", "m4x_upload_mat4s", NULL, "mat4-indexed", 64, INDEXED(MAT4S))
WORKLOAD("mat4_as_rows", "m4x_upload_mat4s", "m4x_gpu_write_mat4", "row-major", 64, .in = {MAT4S})
WORKLOAD("mat4_as_3x4", "m4x_upload_mat4s", "m4x_gpu_write_mat4", "3x4", 48, .in = {MAT4S})
WORKLOAD("mat4_as_mat3", "m4x_upload_mat4s", "m4x_gpu_mat3_from_mat4", "mat3", 48, .in = {MAT4S})
WORKLOAD("mat4_as_normals", "m4x_upload_mat4s", "m4x_mat4_normal_matrix", "normal", 48, .in = {MAT4S}, CHECKED)
WORKLOAD("affine_as_mat4", "m4x_upload_affines", "m4x_gpu_write_affine", "mat4", 64, .in = {AFFINES})
WORKLOAD("affine_as_mat4_indexed", "m4x_upload_affines", NULL, "mat4-indexed", 64, INDEXED(AFFINES))
WORKLOAD("affine_as_3x4_indexed", "m4x_upload_affines", NULL, "3x4-indexed", 48, INDEXED(AFFINES))
WORKLOAD("affine_as_normals", "m4x_upload_affines", "m4x_affine_normal_matrix", "normal", 48, .in = {AFFINES}, CHECKED)
WORKLOAD("affine_as_normals_indexed", "m4x_upload_affines", NULL, "normal-indexed", 48, INDEXED(AFFINES))
/* clang-format on */
