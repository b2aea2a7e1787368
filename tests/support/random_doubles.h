/* Seeded input that fills all 53 bits of a double. */
#ifndef TESTS_RANDOM_DOUBLES_H
#define TESTS_RANDOM_DOUBLES_H

#include "random.h"

/* From -1 to 1. */
static inline double random_double(rng *r) {
    const double high = random_bits(r) * 0x1p-31 - 1;
    return high + random_bits(r) * 0x1p-63;
}

static inline void make_fraction_double(void *item, rng *r) {
    *(double *)item = 0.5 + random_double(r) / 2;
}

/* Up to 2^50, or 1e15, from the origin. */
static inline void make_dvec3(void *item, rng *r) {
    const double reach = random_scale(r, -2, 50);
    for (size_t i = 0; i < 3; i++) {
        ((double *)item)[i] = reach * random_double(r);
    }
}

static inline void make_dense_dmat4(void *item, rng *r) {
    for (size_t i = 0; i < 16; i++) {
        ((double *)item)[i] = random_double(r);
    }
}

static inline void make_world_dmat4(void *item, rng *r) {
    m4x_mat4 world;
    make_world_mat4(&world, r);
    double *const m = (double *)item;
    for (size_t i = 0; i < 12; i++) {
        m[i] = world.m[i] * (1 + random_double(r) * 0x1p-24);
    }
    make_dvec3(m + 12, r);
    m[15] = 1;
}

#endif
