/* The obvious C, for the compiler to vectorise. */
#include "plain.h"

typedef float affine[3][4], mat4[4][4], vec3[3];

INLINE void multiply(affine out, affine a, affine b) {
    affine product;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            product[row][column] = (column == 3 ? a[row][3] : 0) + a[row][0] * b[0][column] +
                                   a[row][1] * b[1][column] + a[row][2] * b[2][column];
        }
    }
    memcpy(out, product, sizeof product);
}

INLINE float minor_of(affine a, int row, int column) {
    const int r = (row + 1) % 3, s = (row + 2) % 3, c = (column + 1) % 3, d = (column + 2) % 3;
    return a[r][c] * a[s][d] - a[r][d] * a[s][c];
}

INLINE void invert(affine out, affine a) {
    const float scale = 1 / (a[0][0] * minor_of(a, 0, 0) + a[0][1] * minor_of(a, 0, 1) +
                             a[0][2] * minor_of(a, 0, 2));
    for (int i = 0; i < 3; i++) {
        for (int k = 0; k < 3; k++) {
            out[i][k] = minor_of(a, k, i) * scale;
        }
        out[i][3] = -(out[i][0] * a[0][3] + out[i][1] * a[1][3] + out[i][2] * a[2][3]);
    }
}

INLINE void view(mat4 out, mat4 a, affine b) {
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            out[column][row] = (column == 3 ? a[3][row] : 0) + a[0][row] * b[0][column] +
                               a[1][row] * b[1][column] + a[2][row] * b[2][column];
        }
    }
}

INLINE void apply(vec3 out, affine a, const vec3 v, int is_point) {
    for (int row = 0; row < 3; row++) {
        const float sum = a[row][0] * v[0] + a[row][1] * v[1] + a[row][2] * v[2];
        out[row] = is_point ? sum + a[row][3] : sum;
    }
}

PAIRWISE(affine_mul, affine, affine, affine, multiply(*out, *a, *b))
ONE_WITH_MANY(affine_premul, affine, affine, affine, multiply(*out, *a, *b))
UNARY(affine_inverse, affine, affine, invert(*out, *a))
UNARY(affine_from_trs, affine, trs, compose((float *)out, 4, 1, a))
ONE_WITH_MANY(affine_view, mat4, mat4, affine, view(*out, *a, *b))
ONE_WITH_PICKED(affine_view_indexed, mat4, mat4, affine, view(*out, *a, *b))
ONE_WITH_MANY(affine_point, vec3, affine, vec3, apply(*out, *a, *b, 1))
ONE_WITH_MANY(affine_direction, vec3, affine, vec3, apply(*out, *a, *b, 0))
HIERARCHY(affine, trs, affine local; compose((float *)local, 4, 1, b); multiply(*out, *a, local))
