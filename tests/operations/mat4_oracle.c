#include "mat4_oracle.h"

static real size_of(real x) { return x < 0 ? -x : x; }

void expect_transform(expected *want, size_t rows, const m4x_mat4 *m, m4x_vec4 v) {
    const real factors[4] = {v.x, v.y, v.z, v.w};
    for (size_t row = 0; row < rows; row++) {
        want[row] = (expected){0, 0};
        for (size_t k = 0; k < 4; k++) {
            const real term = m->m[row + 4 * k] * factors[k];
            want[row].value += term;
            want[row].error += 4 * U * size_of(term);
        }
    }
}

void expect_product(expected *want, const m4x_mat4 *a, const m4x_mat4 *b) {
    for (size_t column = 0; column < 4; column++) {
        expect_transform(want + 4 * column, 4, a, ((const m4x_vec4 *)b)[column]);
    }
}

/* Leibniz's sum over the 24 permutations. A term without its factor (i, j) belongs to the
 * adjugate's entry (j, i). */
static expected sum_permutations(real *adjugate, const m4x_mat4 *m) {
    expected determinant = {0, FLT_TRUE_MIN};
    for (unsigned code = 0; code < 256; code++) {
        const unsigned rows[4] = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
        int sign = 1;
        for (size_t i = 0; i < 4; i++) {
            for (size_t j = 0; j < i; j++) {
                sign *= (rows[i] > rows[j]) - (rows[i] < rows[j]);
            }
        }
        for (size_t skipped = 0; skipped < 4 && sign != 0; skipped++) {
            real rest = sign;
            for (size_t column = 0; column < 4; column++) {
                rest *= column == skipped ? 1 : m->m[rows[column] + 4 * column];
            }
            adjugate[skipped + (size_t)4 * rows[skipped]] += rest;
            if (skipped == 0) {
                determinant.value += rest * m->m[rows[0]];
                determinant.error += 8 * U * size_of(rest * m->m[rows[0]]);
            }
        }
    }
    return determinant;
}

expected expect_determinant(const m4x_mat4 *m) {
    real adjugate[16] = {0};
    return sum_permutations(adjugate, m);
}

void expect_inverse(expected *want, const m4x_mat4 *m) {
    real x[16] = {0}, z[16] = {0};
    const real determinant = sum_permutations(x, m).value;
    for (size_t i = 0; i < 16; i++) {
        x[i] = determinant == 0 ? 0 : x[i] / determinant;
        want[i] = (expected){x[i], 0};
    }
    for (size_t i = 0; i < 16; i++) {
        for (size_t k = 0; k < 4; k++) {
            z[i] += size_of(x[i % 4 + 4 * k] * m->m[k + i / 4 * 4]);
        }
    }
    const real condition = z[0] + z[5] + z[10] + z[15];
    for (size_t i = 0; i < 16; i++) {
        want[i].error = 32 * U * condition * size_of(x[i]);
        for (size_t k = 0; k < 4; k++) {
            want[i].error += 32 * U * z[i % 4 + 4 * k] * size_of(x[k + i / 4 * 4]);
        }
        if (condition * U > 0.9) {
            want[i] = (expected){0, condition * U > 1.1 ? 0 : FLT_MAX};
        }
    }
}
