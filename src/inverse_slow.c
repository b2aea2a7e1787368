/* The determinant and inverse in double precision, where products of floats are exact and nothing
 * overflows. This is what decides that a matrix is singular. */
#include "library.h"

#include <mat4x/mat4.h>

/* Or Clang compares vectors whose spare lanes may hold a NaN, which raises an exception. */
#if defined(__clang__) && defined(M4X_ARCH_X86)
#pragma clang fp exceptions(maytrap)
#endif

static const double float_rounding = FLT_EPSILON / 2;

/* Below this share of its terms, a determinant in double is rounding noise. */
static const double noise_share = 16 * DBL_EPSILON;

/* The 2x2 minors of the top two and of the bottom two rows, by pair of columns. */
typedef struct expansion {
    double top[4][4], bottom[4][4];
    double determinant, terms_size;
} expansion;

static double magnitude(double x) { return x < 0 ? -x : x; }

static double entry(const m4x_mat4 *m, size_t row, size_t column) { return m->m[row + 4 * column]; }

static bool is_finite(const m4x_mat4 *m) {
    const uint32_t exponent = 0x7F800000;
    uint32_t bits[16];
    M4X_MEMCPY(bits, m, sizeof bits);
    bool finite = true;
    for (size_t i = 0; i < 16; i++) {
        finite &= (bits[i] & exponent) != exponent;
    }
    return finite;
}

/* For each column, the other three in an order that makes the four an even permutation. */
static const uint8_t others[4][3] = {{1, 2, 3}, {0, 3, 2}, {3, 0, 1}, {2, 1, 0}};

M4X_FORCE_INLINE void expand(expansion *e, const m4x_mat4 *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        M4X_UNROLL
        for (size_t j = 0; j < i; j++) {
            e->top[i][j] = entry(m, 0, i) * entry(m, 1, j) - entry(m, 0, j) * entry(m, 1, i);
            e->bottom[i][j] = entry(m, 2, i) * entry(m, 3, j) - entry(m, 2, j) * entry(m, 3, i);
            e->top[j][i] = -e->top[i][j];
            e->bottom[j][i] = -e->bottom[i][j];
        }
    }
    e->determinant = e->terms_size = 0;
    M4X_UNROLL
    for (size_t i = 1; i < 4; i++) {
        const size_t j = i % 3 + 1, k = j % 3 + 1;
        const double first = e->top[0][i] * e->bottom[j][k],
                     second = e->top[j][k] * e->bottom[0][i];
        e->determinant += first + second;
        e->terms_size += magnitude(first) + magnitude(second);
    }
}

M4X_FORCE_INLINE double cofactor(const expansion *e, const m4x_mat4 *m, size_t row, size_t column) {
    const double(*const minors)[4] = row < 2 ? e->bottom : e->top;
    const size_t partner = row ^ 1, i = others[column][0], j = others[column][1],
                 k = others[column][2];
    const double sum = entry(m, partner, i) * minors[j][k] + entry(m, partner, j) * minors[k][i] +
                       entry(m, partner, k) * minors[i][j];
    return row % 2 ? -sum : sum;
}

/* A relative change of 1/r in the entries can make `m` singular, where r is about the spectral
 * radius of z = |inverse| |m|. The trace of z is the first-order estimate of r. The trace of its
 * square catches sparse matrices whose determinant moves only at second order. */
static bool rounding_could_make_singular(const double *inverse, const m4x_mat4 *m) {
    double z[4][4] = {{0}};
    for (size_t column = 0; column < 4; column++) {
        for (size_t k = 0; k < 4; k++) {
            for (size_t row = 0; row < 4; row++) {
                z[column][row] += magnitude(inverse[row + 4 * k] * entry(m, k, column));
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
    return trace * float_rounding >= 1 || trace_of_square * float_rounding * float_rounding >= 1;
}

static bool invert(double *inverse, const m4x_mat4 *m) {
    if (!is_finite(m)) {
        return false;
    }
    expansion e;
    expand(&e, m);
    if (magnitude(e.determinant) <= noise_share * e.terms_size) {
        return false;
    }
    const double scale = 1 / e.determinant;
    bool fits_float = true;
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        inverse[i] = cofactor(&e, m, i / 4, i % 4) * scale;
        fits_float &= magnitude(inverse[i]) <= FLT_MAX;
    }
    return fits_float && !rounding_could_make_singular(inverse, m);
}

bool m4x_mat4_inverse_slow(m4x_mat4 *out, const m4x_mat4 *m) {
    double inverse[16];
    const bool invertible = invert(inverse, m);
    for (size_t i = 0; i < 16; i++) {
        out->m[i] = invertible ? (float)inverse[i] : 0.0f;
    }
    return invertible;
}

float m4x_mat4_determinant_slow(const m4x_mat4 *m) {
    expansion e;
    expand(&e, m);
    return (float)e.determinant;
}
