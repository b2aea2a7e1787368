/* The obvious C, for the compiler to vectorise. */
#include "../harness/entry.h"

typedef float mat4[4][4], vec4[4], vec3[3];

__attribute__((always_inline)) static inline void multiply(mat4 out, mat4 a, mat4 b,
                                                           int transposed) {
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            float sum = a[0][row] * (transposed ? b[0][column] : b[column][0]);
            for (int k = 1; k < 4; k++) {
                sum += a[k][row] * (transposed ? b[k][column] : b[column][k]);
            }
            out[column][row] = sum;
        }
    }
}

__attribute__((always_inline)) static inline void transpose(mat4 out, mat4 m) {
    for (int i = 0; i < 16; i++) {
        out[i / 4][i % 4] = m[i % 4][i / 4];
    }
}

__attribute__((always_inline)) static inline float cofactor(mat4 m, int column, int row) {
    const float *const a = m[column < 2 ? 1 - column : 5 - column],
                       *const b = m[column < 2 ? 2 : 0], *const c = m[column < 2 ? 3 : 1];
    const int i = row < 1, j = 1 + (row < 2), k = 2 + (row < 3);
    const float minor = a[i] * (b[j] * c[k] - b[k] * c[j]) - a[j] * (b[i] * c[k] - b[k] * c[i]) +
                        a[k] * (b[i] * c[j] - b[j] * c[i]);
    return (column + row) % 2 ? -minor : minor;
}

__attribute__((always_inline)) static inline float determinant(mat4 m) {
    return m[0][0] * cofactor(m, 0, 0) + m[0][1] * cofactor(m, 0, 1) + m[0][2] * cofactor(m, 0, 2) +
           m[0][3] * cofactor(m, 0, 3);
}

__attribute__((always_inline)) static inline void invert(mat4 out, mat4 m) {
    const float scale = 1 / determinant(m);
    for (int i = 0; i < 16; i++) {
        out[i / 4][i % 4] = cofactor(m, i % 4, i / 4) * scale;
    }
}

__attribute__((always_inline)) static inline float row_times(mat4 m, int row, const vec3 v) {
    return m[0][row] * v[0] + m[1][row] * v[1] + m[2][row] * v[2];
}

__attribute__((always_inline)) static inline void project(vec3 out, mat4 m, const vec3 p) {
    const float w = row_times(m, 3, p) + m[3][3];
    for (int row = 0; row < 3; row++) {
        out[row] = (row_times(m, row, p) + m[3][row]) / w;
    }
}

#define ROWS(count, value)                  \
    for (int row = 0; row < (count); row++) \
    (*out)[row] = (value)

PAIRWISE(mul, mat4, mat4, mat4, multiply(*out, *a, *b, 0))
ONE_WITH_MANY(premul, mat4, mat4, mat4, multiply(*out, *a, *b, 0))
MANY_WITH_ONE(postmul, mat4, mat4, mat4, multiply(*out, *a, *b, 0))
PAIRWISE(mul_transposed, mat4, mat4, mat4, multiply(*out, *a, *b, 1))
UNARY(transpose, mat4, mat4, transpose(*out, *a))
UNARY(determinant, float, mat4, *out = determinant(*a))
UNARY(inverse, mat4, mat4, invert(*out, *a))
ONE_WITH_MANY(vec4, vec4, mat4, vec4, ROWS(4, row_times(*a, row, *b) + (*a)[3][row] * (*b)[3]))
ONE_WITH_MANY(point, vec3, mat4, vec3, ROWS(3, row_times(*a, row, *b) + (*a)[3][row]))
ONE_WITH_MANY(direction, vec3, mat4, vec3, ROWS(3, row_times(*a, row, *b)))
ONE_WITH_MANY(project, vec3, mat4, vec3, project(*out, *a, *b))
