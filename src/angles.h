/* Trigonometry in double precision to about 2^-29, which leaves a float result little but its own
 * rounding. Each polynomial interpolates its function at Chebyshev nodes. Tables stand in for
 * branches, which random angles would mispredict. */
#ifndef M4X_SRC_ANGLES_H
#define M4X_SRC_ANGLES_H

#include "library.h"

#include <mat4x/detail/f1.h>

#if !M4X_GNU
#include <math.h>
#endif

#define HALF_PI 1.5707963267948966

M4X_FORCE_INLINE double square_root(double x) {
#if M4X_GNU
    return __builtin_sqrt(x);
#else
    return sqrt(x);
#endif
}

M4X_FORCE_INLINE double magnitude(double x) {
#if M4X_GNU
    return __builtin_fabs(x);
#else
    return fabs(x);
#endif
}

/* quarter_turns * pi/2 + rest, where the rest is at most about pi/4 in size. */
typedef struct reduced_angle {
    uint32_t quarter_turns;
    double rest;
} reduced_angle;

M4X_NOINLINE reduced_angle m4x_reduce_huge_angle(float angle);

/* An angle of 2^19 or more is first rounded to float. */
M4X_FORCE_INLINE reduced_angle reduce_angle(double angle) {
    if (!M4X_LIKELY(magnitude(angle) < 0x1p19)) {
        return m4x_reduce_huge_angle((float)angle);
    }
    const int32_t bias = 1 << 20; /* makes truncation round down */
    const int32_t turns = (int32_t)(angle * (1 / HALF_PI) + (bias + 0.5)) - bias;
    /* Each part of pi/2 has 33 bits, so both products are exact. */
    const double rest = angle - turns * 0x1.921FB544p0 - turns * 0x1.0B4611A6p-34;
    return (reduced_angle){(uint32_t)turns, rest};
}

M4X_FORCE_INLINE double reduced_sine(reduced_angle angle) {
    static const double sine_then_cosine[2][4] = {
        {-0.16666666663797208, 0.008333331852278256, -1.984007465683256e-4, 2.724836404638132e-6},
        {-0.4999999996848522, 0.04166665039858708, -1.3887575904656792e-3, 2.4462074547740323e-5}};
    const double *const c = sine_then_cosine[angle.quarter_turns % 2];
    const double factors[4] = {angle.rest, 1, -angle.rest, -1};
    const double z = angle.rest * angle.rest, z2 = z * z;
    return factors[angle.quarter_turns % 4] *
           ((1 + c[0] * z) + z2 * ((c[1] + c[2] * z) + c[3] * z2));
}

M4X_FORCE_INLINE double reduced_cosine(reduced_angle angle) {
    angle.quarter_turns++;
    return reduced_sine(angle);
}

/* The arctangent of t, from 0 to 1. */
M4X_FORCE_INLINE double small_arctangent(double t) {
    const double z = t * t, z2 = z * z, z4 = z2 * z2;
    const double low =
        (1 - 0.33333333081070904 * z) + z2 * (0.19999949321050578 - 0.14284003793474004 * z);
    const double middle = (0.11088261620165858 - 0.08931826744359474 * z) +
                          z2 * (0.07031914173187016 - 0.04896051292621611 * z);
    const double high =
        (0.02630500016054817 - 0.009144629308444537 * z) + z2 * 0.0014886918479948253;
    return t * (low + z4 * (middle + z4 * high));
}

M4X_FORCE_INLINE unsigned sign_bit(double x) {
    uint64_t bits;
    M4X_MEMCPY(&bits, &x, sizeof bits);
    return (unsigned)(bits >> 63);
}

/* atan2, for operands that are not both infinite, and are zero or far above DBL_MIN. */
M4X_FORCE_INLINE double angle_of(double y, double x) {
    static const double signs[4] = {1, -1, -1, 1}, starts[4] = {0, HALF_PI, 2 * HALF_PI, HALF_PI};
    const double sizes[2] = {magnitude(y), magnitude(x)};
    const unsigned steep = sizes[0] > sizes[1], octant = 2 * sign_bit(x) + steep;
    const double slope = sizes[steep] / (sizes[1 - steep] + DBL_MIN);
    return (starts[octant] + signs[octant] * small_arctangent(slope)) * signs[sign_bit(y)];
}

#endif
