/* Seeded input that is the same on every target: it uses no libm function but sqrt. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <mat4x/types.h>

typedef struct rng {
    uint64_t state;
} rng;

uint32_t random_bits(rng *r);
uint32_t random_below(rng *r, uint32_t limit);
float random_between(rng *r, float low, float high);

/* From 2^low to 2^high, about evenly on a log scale. */
float random_scale(rng *r, int low, int high);

/* A point on the unit sphere in `dimensions` dimensions. */
void random_unit(float *out, size_t dimensions, rng *r);

m4x_mat4 random_rotation(rng *r);

/* Each writes one item, and has the same type so that it can fill any array. */
typedef void maker(void *item, rng *r);

maker make_vec3, make_vec4;
maker make_dense_mat4; /* entries from -1 to 1 */
maker make_world_mat4; /* translation up to 2^24, rotation, and uneven scale of either sign */
maker make_view_projection;
maker make_any_mat4; /* any of those three */

#endif
