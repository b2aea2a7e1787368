#include "../harness/workload.h"

#include "skin.h"

/* As in a skeleton, joints differ too little for a blend of them to collapse. */
static void make_palettes(void *item, rng *r) {
    palettes *const p = item;
    const m4x_mat4 body = random_rotation(r);
    for (size_t joint = 0; joint < JOINTS; joint++) {
        for (size_t i = 0; i < 12; i++) {
            const size_t row = i / 4, column = i % 4;
            const float entry = body.m[row + 4 * column] + random_between(r, -0.2f, 0.2f);
            p->columns[joint][column][row] = p->rows[joint][row][column] = entry;
        }
        p->columns[joint][3][3] = 1;
    }
}

static void make_inverse_bind(void *item, rng *r) {
    const m4x_mat4 m = random_rotation(r);
    memcpy(item, &m, sizeof(m4x_affine));
}

static void make_node(void *item, rng *r) { *(uint32_t *)item = random_below(r, JOINTS); }

static void make_normal(void *item, rng *r) { random_unit(item, 3, r); }

#define INFLUENCE_MAKERS(n)                                            \
    static void make_joints_##n(void *item, rng *r) {                  \
        for (size_t k = 0; k < (n); k++) {                             \
            ((uint16_t *)item)[k] = (uint16_t)random_below(r, JOINTS); \
        }                                                              \
    }                                                                  \
    static void make_weights_##n(void *item, rng *r) {                 \
        for (size_t k = 0; k < (n); k++) {                             \
            ((float *)item)[k] = random_between(r, 0.01f, 1);          \
        }                                                              \
    }

INFLUENCE_MAKERS(2)
INFLUENCE_MAKERS(4)
INFLUENCE_MAKERS(8)

static void make_interleaved(void *item, rng *r) {
    interleaved_vertex *const v = item;
    make_vec3(v->bound.position, r);
    make_normal(v->bound.normal, r);
    make_normal(v->bound.tangent, r);
    v->bound.tangent[3] = 1;
    for (size_t k = 0; k < 4; k++) {
        v->joints[k] = (uint8_t)random_below(r, JOINTS);
        v->weights[k] = (uint8_t)(1 + random_below(r, 127));
    }
}

#define VEC3 sizeof(m4x_vec3)
#define PALETTES ONE(palettes, make_palettes)
#define SEPARATE(n, normals)                                                    \
    .in = {PALETTES, MANY(m4x_vec3, make_vec3), normals(m4x_vec3, make_normal), \
           MANY(uint16_t[n], make_joints_##n), MANY(float[n], make_weights_##n)}

/* clang-format off */
WORKLOAD("skin_palette", "m4x_skin_palette", NULL, NULL, sizeof(m4x_affine), .in = {PALETTES, MANY(m4x_affine, make_inverse_bind), MANY(uint32_t, make_node)})
WORKLOAD("skin", "m4x_skin_unchecked", NULL, NULL, 2 * VEC3, SEPARATE(4, MANY), .target = 3)
WORKLOAD("skin_checked", "m4x_skin", NULL, NULL, 2 * VEC3, SEPARATE(4, MANY))
WORKLOAD("skin_positions", "m4x_skin_unchecked", NULL, "positions", VEC3, SEPARATE(4, ONE))
WORKLOAD("skin_two", "m4x_skin_unchecked", NULL, "2-joints", 2 * VEC3, SEPARATE(2, MANY))
WORKLOAD("skin_eight", "m4x_skin_unchecked", NULL, "8-joints", 2 * VEC3, SEPARATE(8, MANY))
WORKLOAD("skin_interleaved", "m4x_skin_unchecked", NULL, "interleaved", sizeof(skinned_vertex), .in = {PALETTES, MANY(interleaved_vertex, make_interleaved)})
/* clang-format on */
