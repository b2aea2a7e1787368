/* What decides that a matrix is singular: an inverse in twice the precision of its entries, where
 * their products are exact and nothing overflows. That is double for floats, and for doubles a
 * pair of them, once rows and columns are scaled into range. */
#include "library.h"

#include "cofactors.h"
#include "numbers.h"

#include <mat4x/doubles.h>
#include <mat4x/mat4.h>

/* Or Clang compares vectors whose spare lanes may hold a NaN, which raises an exception. */
#if defined(__clang__) && defined(M4X_ARCH_X86)
#pragma clang fp exceptions(maytrap)
#endif

enum { EXPONENT_BIAS = 1023, EXPONENT_SHIFT = 52, EXPONENT_MASK = 0x7FF };

/* Below this, underflow may have reached a determinant. One of floats is 0 or far larger. */
static const double least_determinant = 0x1p-900;

/* As for floats in mat4x/inline/mat4_inverse.h: the limits within which one precision does. */
static const double fast_max_entry = 0x1p200, fast_min_determinant = 0x1p-200;
static const double fast_min_share = 0x1p-8;

static int exponent_of(double x) {
    return (int)(bits_of(x) >> EXPONENT_SHIFT & EXPONENT_MASK) - EXPONENT_BIAS;
}

static bool is_finite(const m4x_dmat4 *m) {
    bool finite = true;
    for (size_t i = 0; i < 16; i++) {
        finite &= exponent_of(m->m[i]) <= EXPONENT_BIAS;
    }
    return finite;
}

/* A relative change of 1/r in the entries can make `m` singular, where r is about the spectral
 * radius of z = |inverse| |m|. The trace of z is the first-order estimate of r. The trace of its
 * square catches sparse matrices whose determinant moves only at second order. */
static bool rounding_could_make_singular(const m4x_dmat4 *inverse, const m4x_dmat4 *m,
                                         double rounding) {
    double z[4][4] = {{0}};
    for (size_t column = 0; column < 4; column++) {
        for (size_t k = 0; k < 4; k++) {
            for (size_t row = 0; row < 4; row++) {
                z[column][row] += magnitude(inverse->m[row + 4 * k] * m->m[k + 4 * column]);
            }
        }
    }
    double trace = 0, trace_of_square = 0;
    for (size_t i = 0; i < 4; i++) {
        trace += z[i][i];
        for (size_t j = 0; j < 4; j++) {
            trace_of_square += z[i][j] * z[j][i];
        }
    }
    return trace * rounding >= 1 || trace_of_square * rounding * rounding >= 1;
}

/* `m` is finite, and its entries have half of the precision `p`. */
M4X_FORCE_INLINE bool invert(precision p, m4x_dmat4 *inverse, const m4x_dmat4 *m) {
    const double rounding = p == DOUBLE ? FLT_EPSILON / 2 : DBL_EPSILON / 2;
    const double noise_share = p == DOUBLE ? 16 * DBL_EPSILON : 4 * DBL_EPSILON * DBL_EPSILON;
    paired rows;
    expansion e;
    pair_rows(&rows, m);
    expand(p, true, &e, &rows);
    const double size = magnitude(e.determinant);
    if (size <= noise_share * e.terms_size || size < least_determinant) {
        return false;
    }
    divide_cofactors(p, inverse, &e, &rows);
    return !rounding_could_make_singular(inverse, m, rounding);
}

bool m4x_mat4_inverse_slow(m4x_mat4 *out, const m4x_mat4 *m) {
    const m4x_dmat4 widened = m4x_dmat4_from_mat4(*m);
    m4x_dmat4 inverse;
    bool invertible = is_finite(&widened) && invert(DOUBLE, &inverse, &widened);
    for (size_t i = 0; i < 16 && invertible; i++) {
        invertible = magnitude(inverse.m[i]) <= FLT_MAX;
    }
    *out = invertible ? m4x_mat4_from_dmat4(inverse) : (m4x_mat4){{0}};
    return invertible;
}

float m4x_mat4_determinant_slow(const m4x_mat4 *m) {
    const m4x_dmat4 widened = m4x_dmat4_from_mat4(*m);
    paired rows;
    expansion e;
    pair_rows(&rows, &widened);
    expand(DOUBLE, true, &e, &rows);
    return (float)e.determinant;
}

/* In steps, as the power may be beyond the range of double when the result is not. */
static double times_power_of_two(double x, int exponent) {
    const int most = EXPONENT_BIAS - 1;
    while (exponent != 0) {
        const int step = exponent > most ? most : exponent < -most ? -most : exponent;
        const uint64_t bits = (uint64_t)(step + EXPONENT_BIAS) << EXPONENT_SHIFT;
        double power;
        M4X_MEMCPY(&power, &bits, sizeof power);
        x *= power;
        exponent -= step;
    }
    return x;
}

/* The largest exponent of four entries, each less its offset. Zeros do not count. */
static M4X_NOINLINE int largest_exponent(const double *entries, size_t step, const int *offsets) {
    int largest = -2 * EXPONENT_BIAS;
    for (size_t i = 0; i < 4; i++) {
        const int exponent = exponent_of(entries[i * step]) - offsets[i];
        largest = entries[i * step] != 0 && exponent > largest ? exponent : largest;
    }
    return largest;
}

/* Powers of two bring the largest entry of each row and column near 1, and change no digit. */
static bool invert_scaled(m4x_dmat4 *inverse, const m4x_dmat4 *m) {
    int row_exponents[4] = {0}, column_exponents[4];
    for (size_t column = 0; column < 4; column++) {
        column_exponents[column] = largest_exponent(m->m + 4 * column, 1, row_exponents);
    }
    for (size_t row = 0; row < 4; row++) {
        row_exponents[row] = largest_exponent(m->m + row, 4, column_exponents);
    }
    m4x_dmat4 scaled;
    for (size_t i = 0; i < 16; i++) {
        scaled.m[i] = times_power_of_two(m->m[i], -row_exponents[i % 4] - column_exponents[i / 4]);
    }
    if (!invert(DOUBLE_DOUBLE, inverse, &scaled)) {
        return false;
    }
    for (size_t i = 0; i < 16; i++) {
        inverse->m[i] =
            times_power_of_two(inverse->m[i], -row_exponents[i / 4] - column_exponents[i % 4]);
    }
    return is_finite(inverse);
}

static M4X_NOINLINE bool dmat4_inverse_slow(m4x_dmat4 *out, const m4x_dmat4 *m) {
    m4x_dmat4 inverse;
    const bool invertible = is_finite(m) && invert_scaled(&inverse, m);
    *out = invertible ? inverse : (m4x_dmat4){{0}};
    return invertible;
}

bool m4x_dmat4_inverse_of(m4x_dmat4 *out, const m4x_dmat4 *m) {
    paired rows, sizes;
    m4x_d2 total = m4x_d2_splat(0);
    pair_rows(&rows, m);
    M4X_UNROLL
    for (size_t column = 0; column < 4; column++) {
        sizes.rows[0][column] = m4x_d2_abs(rows.rows[0][column]);
        sizes.rows[1][column] = m4x_d2_abs(rows.rows[1][column]);
        total = m4x_d2_add(total, m4x_d2_add(sizes.rows[0][column], sizes.rows[1][column]));
    }
    if (M4X_LIKELY(sum_of_lanes(total) < fast_max_entry)) {
        expansion e, bound;
        expand(DOUBLE, false, &bound, &sizes);
        expand(DOUBLE, true, &e, &rows);
        const double least = bound.determinant * fast_min_share + fast_min_determinant;
        if (M4X_LIKELY(magnitude(e.determinant) > least)) {
            divide_cofactors(DOUBLE, out, &e, &rows);
            return true;
        }
    }
    return dmat4_inverse_slow(out, m);
}
