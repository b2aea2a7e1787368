#include "doubles_oracle.h"

#include <math.h>

/* A sum without rounding, as parts that share no bit, smallest first. */
typedef struct exact {
    double parts[64];
    size_t count;
} exact;

static void add_exactly(exact *sum, double x) {
    size_t kept = 0;
    for (size_t i = 0; i < sum->count; i++) {
        const bool x_is_larger = fabs(x) > fabs(sum->parts[i]);
        const double large = x_is_larger ? x : sum->parts[i];
        const double small = x_is_larger ? sum->parts[i] : x;
        x = large + small;
        sum->parts[kept] = small - (x - large);
        kept += sum->parts[kept] != 0;
    }
    sum->parts[kept] = x;
    sum->count = kept + 1;
}

static double top_half(double x) {
    const double shifted = x * 0x1.0000002p27;
    return shifted - (shifted - x);
}

/* Adds `x` times `count` more factors, by splitting each product into its value and its error. */
static void add_product(exact *sum, double x, const double *factors, size_t count) {
    if (x == 0) {
        return;
    }
    if (count == 0) {
        add_exactly(sum, x);
        return;
    }
    const double y = *factors, x1 = top_half(x), x2 = x - x1, y1 = top_half(y), y2 = y - y1;
    add_product(sum, x * y, factors + 1, count - 1);
    add_product(sum, x1 * y1 - x * y + x1 * y2 + x2 * y1 + x2 * y2, factors + 1, count - 1);
}

static real rounded(const exact *sum) {
    real total = 0;
    for (size_t i = 0; i < sum->count; i++) {
        total += sum->parts[i];
    }
    return total;
}

expected expect_double_dot(const double *a, size_t a_step, const double *b, size_t count,
                           real roundings) {
    exact sum = {.count = 0};
    real size = 0;
    for (size_t i = 0; i < count; i++) {
        add_product(&sum, a[i * a_step], b + i, 1);
        size += fabs(a[i * a_step] * b[i]);
    }
    return (expected){rounded(&sum), roundings * U_DOUBLE * size};
}

/* Adds `factor` times the cofactor of (row, column), by the rule of Sarrus. */
static void add_cofactor(exact *sum, double factor, const m4x_dmat4 *m, size_t row, size_t column) {
    for (size_t term = 0; term < 6; term++) {
        double entries[3];
        for (size_t i = 0; i < 3; i++) {
            const size_t j = (term < 3 ? term + i : term - i) % 3;
            entries[i] = m->m[i + (i >= row) + 4 * (j + (j >= column))];
        }
        add_product(sum, (row + column + term / 3) % 2 ? -factor : factor, entries, 3);
    }
}

static void multiply_magnitudes(double *out, const double *a, const double *b) {
    for (size_t i = 0; i < 16; i++) {
        out[i] = 0;
        for (size_t k = 0; k < 4; k++) {
            out[i] += fabs(a[i % 4 + 4 * k] * b[k + i / 4 * 4]);
        }
    }
}

void expect_double_inverse(expected *want, const m4x_dmat4 *m) {
    exact determinant = {.count = 0};
    for (size_t row = 0; row < 4; row++) {
        add_cofactor(&determinant, m->m[row], m, row, 0);
    }
    const real divisor = rounded(&determinant);
    double x[16], xm[16], xmx[16];
    for (size_t i = 0; i < 16; i++) {
        exact cofactor = {.count = 0};
        add_cofactor(&cofactor, 1, m, i / 4, i % 4);
        want[i].value = divisor == 0 ? 0 : rounded(&cofactor) / divisor;
        x[i] = (double)want[i].value;
    }
    multiply_magnitudes(xm, x, m->m);
    multiply_magnitudes(xmx, xm, x);
    const double condition = xm[0] + xm[5] + xm[10] + xm[15];
    for (size_t i = 0; i < 16; i++) {
        want[i].error = 32 * U_DOUBLE * (xmx[i] + condition * fabs(x[i]));
        if (condition * U_DOUBLE > 0.9) { /* singular, or too close to call */
            want[i] = (expected){0, condition * U_DOUBLE > 1.1 ? 0 : FLT_MAX};
        }
    }
}
