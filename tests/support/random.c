#include "random.h"

#include <math.h>

/* The SplitMix64 generator. */
uint32_t random_bits(rng *r) {
    uint64_t z = r->state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)(z >> 32);
}

uint32_t random_below(rng *r, uint32_t limit) { return random_bits(r) % limit; }

float random_between(rng *r, float low, float high) {
    return (float)(low + ((double)high - low) * (random_bits(r) * 0x1p-32));
}

float random_scale(rng *r, int low, int high) {
    const int exponent = low + (int)random_below(r, (uint32_t)(high - low));
    return ldexpf(random_between(r, 1, 2), exponent);
}

static void fill(float *out, size_t count, float limit, rng *r) {
    for (size_t i = 0; i < count; i++) {
        out[i] = random_between(r, -limit, limit);
    }
}

void random_unit(float *out, size_t dimensions, rng *r) {
    double square = 0;
    do {
        fill(out, dimensions, 1, r);
        square = 0;
        for (size_t i = 0; i < dimensions; i++) {
            square += (double)out[i] * out[i];
        }
    } while (square < 0.01 || square > 1);
    for (size_t i = 0; i < dimensions; i++) {
        out[i] = (float)(out[i] / sqrt(square));
    }
}

m4x_mat4 random_rotation(rng *r) {
    float q[4];
    random_unit(q, 4, r);
    m4x_mat4 m = {.m[15] = 1};
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        m.m[i + 4 * i] = (float)(1 - 2.0 * q[j] * q[j] - 2.0 * q[k] * q[k]);
        m.m[j + 4 * i] = (float)(2.0 * q[i] * q[j] + 2.0 * q[k] * q[3]);
        m.m[i + 4 * j] = (float)(2.0 * q[i] * q[j] - 2.0 * q[k] * q[3]);
    }
    return m;
}

void make_vec3(void *item, rng *r) { fill(item, 3, 100, r); }

void make_vec4(void *item, rng *r) { fill(item, 4, 100, r); }

void make_dense_mat4(void *item, rng *r) { fill(item, 16, 1, r); }

void make_world_mat4(void *item, rng *r) {
    m4x_mat4 m = random_rotation(r);
    for (size_t column = 0; column < 3; column++) {
        const float sign = random_below(r, 8) == 0 ? -1.0f : 1.0f;
        const float scale = sign * random_scale(r, -7, 7);
        for (size_t row = 0; row < 3; row++) {
            m.m[row + 4 * column] *= scale;
        }
    }
    fill(m.m + 12, 3, random_scale(r, -2, 24), r);
    *(m4x_mat4 *)item = m;
}

void make_view_projection(void *item, rng *r) {
    m4x_mat4 m = random_rotation(r);
    fill(m.m + 12, 3, random_scale(r, 0, 13), r);
    const float focal = random_between(r, 0.5f, 3), z_near = random_between(r, 0.1f, 1);
    const float depth_scale = 1000 / (z_near - 1000);
    for (size_t i = 0; i < 16; i += 4) {
        float *const column = m.m + i;
        const float z = column[2];
        column[0] *= focal * 0.5625f;
        column[1] *= focal;
        column[2] = depth_scale * (z + z_near * column[3]);
        column[3] = -z;
    }
    *(m4x_mat4 *)item = m;
}

void make_any_mat4(void *item, rng *r) {
    maker *const kinds[] = {make_dense_mat4, make_world_mat4, make_view_projection};
    kinds[random_below(r, 3)](item, r);
}
