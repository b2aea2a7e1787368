/* The obvious C, for the compiler to vectorise. */
#include "skin.h"

#include <math.h>

typedef float matrix[3][4];

ALWAYS_INLINE void blend(matrix *m, palettes *palette, const uint16_t *joints, const float *weights,
                         int influences) {
    const float scale = weight_scale(weights, influences);
    memset(m, 0, sizeof *m);
    for (int k = 0; k < influences; k++) {
        for (int i = 0; i < 12; i++) {
            (*m)[i / 4][i % 4] += palette->rows[joints[k]][i / 4][i % 4] * (weights[k] * scale);
        }
    }
}

ALWAYS_INLINE float dot(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* (row i + 1) x (row i + 2) . v */
ALWAYS_INLINE float cofactors_times(matrix m, int i, const float *v) {
    const float *const a = m[(i + 1) % 3], *const b = m[(i + 2) % 3];
    const float cross[3] = {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                            a[0] * b[1] - a[1] * b[0]};
    return dot(cross, v);
}

ALWAYS_INLINE float handedness(matrix m) { return copysignf(1, cofactors_times(m, 0, m[0])); }

ALWAYS_INLINE void set_length(float *out, const float *v, float length) {
    const float scale = length / sqrtf(dot(v, v));
    for (int i = 0; i < 3; i++) {
        out[i] = v[i] * scale;
    }
}

ALWAYS_INLINE void skin_position(float *out, matrix *m, const float *p) {
    for (int i = 0; i < 3; i++) {
        out[i] = dot((*m)[i], p) + (*m)[i][3];
    }
}

ALWAYS_INLINE void skin_normal(float *out, matrix *m, const float *n) {
    const float v[3] = {cofactors_times(*m, 0, n), cofactors_times(*m, 1, n),
                        cofactors_times(*m, 2, n)};
    set_length(out, v, handedness(*m));
}

ALWAYS_INLINE void skin_tangent(float *out, matrix *m, const float *t) {
    const float v[3] = {dot((*m)[0], t), dot((*m)[1], t), dot((*m)[2], t)};
    set_length(out, v, 1);
    out[3] = t[3] * handedness(*m);
}

ALWAYS_INLINE void multiply(matrix out, matrix a, matrix b) {
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < 4; i++) {
            out[row][i] = a[row][0] * b[0][i] + a[row][1] * b[1][i] + a[row][2] * b[2][i] +
                          (i == 3 ? a[row][3] : 0);
        }
    }
}

PALETTE_ENTRY(matrix, multiply(*out, *a, *b))
SKIN_ENTRIES(matrix)
