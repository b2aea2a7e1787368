/* Seeded transforms, and exact conversions that do not rely on the library. */
#ifndef TESTS_TRANSFORMS_H
#define TESTS_TRANSFORMS_H

#include "random.h"

static inline m4x_affine top_rows(m4x_mat4 m) {
    m4x_affine a;
    for (size_t i = 0; i < 12; i++) {
        a.rows[i / 4][i % 4] = m.m[i / 4 + i % 4 * 4];
    }
    return a;
}

static inline m4x_mat4 with_bottom_row(m4x_affine a) {
    m4x_mat4 m = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
    for (size_t i = 0; i < 12; i++) {
        m.m[i / 4 + i % 4 * 4] = a.rows[i / 4][i % 4];
    }
    return m;
}

static inline void make_rigid_mat4(void *item, rng *r) {
    m4x_mat4 *const m = (m4x_mat4 *)item;
    *m = random_rotation(r);
    make_vec3(m->m + 12, r);
}

static inline void make_rigid_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_rigid_mat4(&m, r);
    *(m4x_affine *)item = top_rows(m);
}

static inline void make_world_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_world_mat4(&m, r);
    *(m4x_affine *)item = top_rows(m);
}

/* Unit scale, so that a chain of any depth stays in range. */
static inline void make_rigid_trs(void *item, rng *r) {
    float *const trs = (float *)item;
    make_vec3(trs, r);
    random_unit(trs + 3, 4, r);
    trs[7] = trs[8] = trs[9] = 1;
}

/* Uneven scale of either sign. */
static inline void make_world_trs(void *item, rng *r) {
    make_rigid_trs(item, r);
    for (size_t i = 7; i < 10; i++) {
        const float sign = random_below(r, 8) == 0 ? -1.0f : 1.0f;
        ((float *)item)[i] = sign * random_scale(r, -7, 7);
    }
}

#endif
