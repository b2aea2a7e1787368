/* The functions of mat4x/trig.h. */
#include "angles.h"

#include <mat4x/trig.h>

/* Payne and Hanek's method. A float is an integer times a power of two, so only a window of the
 * bits of 2/pi counts: those before it add whole turns, and those after it too little. */
reduced_angle m4x_reduce_huge_angle(float angle) {
    static const uint32_t two_over_pi[] = {0,          0xA2F9836E, 0x4E441529, 0xFC2757D1,
                                           0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB};
    const uint32_t bits = m4x_f1_bits(angle), exponent = bits >> 23 & 0xFF;
    if (exponent == 0xFF) {
        return (reduced_angle){0, angle * 0.0};
    }
    const uint64_t integer = (bits & 0x7FFFFF) | 0x800000;
    const uint32_t start = exponent - 120;
    uint64_t products[3];
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t *const words = two_over_pi + start / 32 + i;
        products[i] = integer * (((uint64_t)words[0] << 32 | words[1]) << start % 32 >> 32);
    }
    /* Quarter turns in fixed point, with 62 bits of fraction and a half added to round them. */
    const uint64_t half = (uint64_t)1 << 61;
    const uint64_t size = (products[0] << 32) + products[1] + (products[2] >> 32);
    const uint64_t turns = (angle < 0 ? 0 - size : size) + half;
    const int64_t rest = (int64_t)(turns % (2 * half)) - (int64_t)half;
    return (reduced_angle){(uint32_t)(turns >> 62), (double)rest * (HALF_PI * 0x1p-62)};
}

float m4x_sin(float angle) { return (float)reduced_sine(reduce_angle(angle)); }

float m4x_cos(float angle) { return (float)reduced_cosine(reduce_angle(angle)); }

m4x_sine_cosine m4x_sincos(float angle) {
    const reduced_angle reduced = reduce_angle(angle);
    return (m4x_sine_cosine){(float)reduced_sine(reduced), (float)reduced_cosine(reduced)};
}

M4X_FORCE_INLINE float reduced_tangent(reduced_angle angle) {
    return (float)(reduced_sine(angle) / reduced_cosine(angle));
}

/* Half of a field of view is seldom large enough to need reducing. */
float m4x_tan(float angle) {
    return m4x_f1_abs(angle) < 0.785f ? reduced_tangent((reduced_angle){0, angle})
                                      : reduced_tangent(reduce_angle(angle));
}

/* asin(|x|) up to 1/2, and acos(|x|) / 2 above: the arcsine of a number up to 1/2 either way. */
M4X_FORCE_INLINE double folded_arcsine(float x) {
    const double size = m4x_f1_min(1, m4x_f1_abs(x)), low = size * size, high = 0.5 - 0.5 * size;
    const double z = low < high ? low : high, z2 = z * z;
    const double tail = (0.03110066304237512 + 0.01714923723285095 * z) + z2 * 0.03369084873603075;
    return square_root(z) * ((1 + 0.16666666337427213 * z) +
                             z2 * ((0.07500094543702776 + 0.0445994014905252 * z) + z2 * tail));
}

/* Which of 0..1/2, 1/2..1, and then their negations, holds `x`. */
M4X_FORCE_INLINE size_t piece_of(float x) {
    const uint32_t bits = m4x_f1_bits(x);
    return 2 * (bits >> 31) + ((bits & 0x7FFFFFFF) > m4x_f1_bits(0.5f));
}

static const double unfolding[4] = {1, -2, -1, 2};

float m4x_asin(float x) {
    static const double starts[4] = {0, HALF_PI, -0.0, -HALF_PI};
    return (float)(starts[piece_of(x)] + unfolding[piece_of(x)] * folded_arcsine(x));
}

float m4x_acos(float x) {
    static const double starts[4] = {HALF_PI, 0, HALF_PI, 2 * HALF_PI};
    return (float)(starts[piece_of(x)] - unfolding[piece_of(x)] * folded_arcsine(x));
}

float m4x_atan2(float y, float x) {
    if (m4x_f1_abs(y) > FLT_MAX && m4x_f1_abs(x) > FLT_MAX) {
        y = m4x_f1_flip_sign(1, y);
        x = m4x_f1_flip_sign(1, x);
    }
    return (float)angle_of(y, x);
}
