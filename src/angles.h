/* Trigonometry in double precision to about 2^-29, which leaves a float result little but its own
 * rounding. Each polynomial interpolates its function at Chebyshev nodes. Tables stand in for
 * branches, which random angles would mispredict. */
#ifndef M4X_SRC_ANGLES_H
#define M4X_SRC_ANGLES_H

#include "library.h"

#include "numbers.h"

#include <mat4x/detail/f1.h>

#define HALF_PI 1.5707963267948966

M4X_FORCE_INLINE size_t sign_bit(double x) { return (size_t)(bits_of(x) >> 63); }

/* quarter_turns * pi/2 + rest, where the rest is at most about pi/4 in size. */
typedef struct reduced_angle {
    uint32_t quarter_turns;
    double rest;
} reduced_angle;

M4X_NOINLINE reduced_angle m4x_reduce_huge_angle(float angle);

/* An angle of 2^19 or more is first rounded to float. */
M4X_FORCE_INLINE reduced_angle reduce_angle(double angle) {
    const double rounder = 0x1.8p52; /* a sum with it holds a whole number in its low bits */
    const double sum = angle * (1 / HALF_PI) + rounder;
    const uint64_t few_turns = 1 << 18; /* integer units are idle, so they do the usual test */
    if (!M4X_LIKELY(bits_of(sum) - bits_of(rounder) + few_turns < 2 * few_turns) &&
        !(magnitude(angle) < 0x1p19)) {
        return m4x_reduce_huge_angle((float)angle);
    }
    const uint32_t low_bits = (uint32_t)bits_of(sum);
    const double turns = FLT_EVAL_METHOD == 0 ? sum - rounder : (int32_t)low_bits;
    /* Each part of pi/2 has 33 bits, so both products are exact. */
    return (reduced_angle){low_bits, angle - turns * 0x1.921FB544p0 - turns * 0x1.0B4611A6p-34};
}

/* The sine in quadrant i is (slope[i] * rest + start[i]) * (1 + c[0][i] * rest^2 + ...). The first
 * quadrant is there twice, so that the cosine's numbers always follow the sine's. */
#define BY_QUADRANT(sine, cosine) {sine, cosine, sine, cosine, sine}
static const struct {
    double slope[5], start[5], c[4][5];
} sine_table = {{1, 0, -1, 0, 1},
                {-0.0, 1, 0, -1, -0.0},
                {BY_QUADRANT(-0.16666666663797208, -0.4999999996848522),
                 BY_QUADRANT(0.008333331852278256, 0.04166665039858708),
                 BY_QUADRANT(-1.984007465683256e-4, -1.3887575904656792e-3),
                 BY_QUADRANT(2.724836404638132e-6, 2.4462074547740323e-5)}};

M4X_FORCE_INLINE double sine_in_quadrant(size_t i, double rest) {
    const double(*const c)[5] = sine_table.c, z = rest * rest, z2 = z * z;
    return (sine_table.slope[i] * rest + sine_table.start[i]) *
           ((1 + c[0][i] * z) + z2 * ((c[1][i] + c[2][i] * z) + c[3][i] * z2));
}

M4X_FORCE_INLINE double reduced_sine(reduced_angle angle) {
    return sine_in_quadrant(angle.quarter_turns % 4, angle.rest);
}

M4X_FORCE_INLINE double reduced_cosine(reduced_angle angle) {
    return sine_in_quadrant((size_t)(angle.quarter_turns % 4) + 1, angle.rest);
}

/* atan(t) / t in z = t^2, from 0 to 1. */
M4X_FORCE_INLINE double arctangent_ratio(double z) {
    const double z2 = z * z, z4 = z2 * z2;
    const double low =
        (1 - 0.33333333081070904 * z) + z2 * (0.19999949321050578 - 0.14284003793474004 * z);
    const double middle = (0.11088261620165858 - 0.08931826744359474 * z) +
                          z2 * (0.07031914173187016 - 0.04896051292621611 * z);
    const double high =
        (0.02630500016054817 - 0.009144629308444537 * z) + z2 * 0.0014886918479948253;
    return low + z4 * (middle + z4 * high);
}

/* atan2, for operands that are not both infinite, and are zero or far above DBL_MIN. */
M4X_FORCE_INLINE double angle_of(double y, double x) {
    static const double signs[4] = {1, -1, -1, 1}, starts[4] = {0, HALF_PI, 2 * HALF_PI, HALF_PI};
    const double rise = magnitude(y), run = magnitude(x);
    const double slope = (rise < run ? rise : run) / ((run > rise ? run : rise) + DBL_MIN);
    const size_t octant = 2 * sign_bit(x) + (rise > run);
    const double from_axis = slope * arctangent_ratio(slope * slope);
    return (starts[octant] + signs[octant] * from_axis) * signs[sign_bit(y)];
}

/* angle_of(sqrt(rise_square), run), for a positive rise and a run that is not negative. Working
 * from the squares, the polynomial need not wait for the root; but the last bit may differ. */
M4X_FORCE_INLINE double acute_angle_of(double rise_square, double run) {
#ifdef MAT4X_REPRODUCIBLE
    return angle_of(square_root(rise_square), run);
#else
    static const double signs[2] = {1, -1}, starts[2] = {0, HALF_PI};
    const double run_square = run * run;
    const double smaller = rise_square < run_square ? rise_square : run_square;
    const double scale = 1 / (rise_square > run_square ? rise_square : run_square);
    const size_t steep = rise_square > run_square;
    return starts[steep] + signs[steep] * run * scale * square_root(rise_square) *
                               arctangent_ratio(smaller * scale);
#endif
}

#endif
