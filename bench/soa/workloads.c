/* The libraries work on arrays of matrices and mat4x on blocks, and yet their outputs must match.
 * So each block and its result are symmetric: the same bytes in both layouts. The arithmetic takes
 * the same time for any values that stay on the fast path. */
#include "../harness/workload.h"
#include "layout.h"

#include <mat4x/soa.h>

/* Matrix i is `pattern` times its own entry i. */
static void fill_symmetric(m4x_mat4_soa *block, const float *pattern) {
    for (size_t i = 0; i < (size_t)16 * LANES; i++) {
        block->m[i / LANES][i % LANES] = pattern[i / LANES] * pattern[i % LANES];
    }
}

/* Each row is constant, which a product with a constant matrix keeps. */
static void make_striped(void *item, rng *r) {
    float pattern[16];
    for (size_t i = 0; i < 16; i++) {
        pattern[i] = i < 4 ? random_between(r, 1, 2) : pattern[i % 4];
    }
    fill_symmetric(item, pattern);
}

static void make_constant(void *item, rng *r) {
    float pattern[16];
    for (size_t i = 0; i < 16; i++) {
        pattern[i] = i == 0 ? random_between(r, 1, 2) : pattern[0];
    }
    fill_symmetric(item, pattern);
}

/* A reflection, whose inverse is a multiple of itself. */
static void make_reflections(void *item, rng *r) {
    const float size = random_between(r, 1, 2);
    float pattern[16];
    for (size_t i = 0; i < 16; i++) {
        pattern[i] = i % 5 == 0 ? -size : size;
    }
    fill_symmetric(item, pattern);
}

static void make_matrices(void *item, rng *r) {
    for (size_t i = 0; i < LANES; i++) {
        make_dense_mat4((m4x_mat4 *)item + i, r);
    }
}

static void make_points(void *item, rng *r) {
    for (size_t i = 0; i < LANES; i++) {
        make_vec3((m4x_vec3 *)item + i, r);
    }
}

#define BLOCK sizeof(m4x_mat4_soa)
#define BLOCKS(maker) MANY(m4x_mat4_soa, maker)

/* clang-format off */
WORKLOAD("soa_pack", "m4x_mat4_to_soa", NULL, "x16", BLOCK, .in = {BLOCKS(make_matrices)})
WORKLOAD("soa_unpack", "m4x_mat4_from_soa", NULL, "x16", BLOCK, .in = {BLOCKS(make_matrices)})
WORKLOAD("soa_mul", "m4x_mat4_mul_soa", NULL, "x16", BLOCK, .in = {BLOCKS(make_striped), BLOCKS(make_constant)})
WORKLOAD("soa_inverse", "m4x_mat4_inverse_soa", NULL, "x16", BLOCK, .in = {BLOCKS(make_reflections)}, .target = 5)
WORKLOAD("soa_points", "m4x_mat4_transform_points_soa", NULL, "x16", sizeof(m4x_vec3[LANES]), .in = {ONE(m4x_mat4, make_dense_mat4), MANY(m4x_vec3[LANES], make_points)})
/* clang-format on */
