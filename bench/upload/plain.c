/* The obvious C, for the compiler to vectorise. */
#include "loops.h"

typedef float mat4[4][4], three[3][4];

#define EACH(rows, value)              \
    for (int k = 0; k < (rows); k++) { \
        for (int l = 0; l < 4; l++) {  \
            (*out)[k][l] = (value);    \
        }                              \
    }

__attribute__((always_inline)) static inline float cofactor(float (*m)[4], int k, int l) {
    return m[(k + 1) % 3][(l + 1) % 3] * m[(k + 2) % 3][(l + 2) % 3] -
           m[(k + 1) % 3][(l + 2) % 3] * m[(k + 2) % 3][(l + 1) % 3];
}

__attribute__((always_inline)) static inline void normal_matrix(three *out, float (*m)[4],
                                                                int by_rows) {
    const float scale = 1 / (m[0][0] * cofactor(m, 0, 0) + m[0][1] * cofactor(m, 0, 1) +
                             m[0][2] * cofactor(m, 0, 2));
    EACH(3, l == 3 ? 0 : scale * (by_rows ? cofactor(m, l, k) : cofactor(m, k, l)))
}

UPLOAD(mat4_as_mat4, mat4, mat4, EACH(4, (*a)[k][l]))
UPLOAD(mat4_as_rows, mat4, mat4, EACH(4, (*a)[l][k]))
UPLOAD(mat4_as_3x4, three, mat4, EACH(3, (*a)[l][k]))
UPLOAD(mat4_as_mat3, three, mat4, EACH(3, l < 3 ? (*a)[k][l] : 0))
UPLOAD(mat4_as_normals, three, mat4, normal_matrix(out, *a, 0))
UPLOAD(affine_as_mat4, mat4, three, EACH(4, l < 3 ? (*a)[l][k] : (float)(k == 3)))
UPLOAD(affine_as_3x4, three, three, EACH(3, (*a)[k][l]))
UPLOAD(affine_as_normals, three, three, normal_matrix(out, *a, 1))
