/* The obvious C, for the compiler to vectorise. */
#include "../harness/entry.h"

typedef float mat4[4][4], rows[3][4];
typedef double dmat4[4][4], dvec3[3];

static inline float relative(dmat4 m, const dvec3 origin, int column, int row) {
    return (float)(m[column][row] - (column == 3 && row < 3 ? origin[row] : 0));
}

MANY_WITH_ONE(
    dmat4_relative, mat4, dmat4, dvec3,
    for (int k = 0; k < 16; k++) { (*out)[k / 4][k % 4] = relative(*a, *b, k / 4, k % 4); })
MANY_WITH_ONE(
    dmat4_relative_affine, rows, dmat4, dvec3,
    for (int k = 0; k < 12; k++) { (*out)[k / 4][k % 4] = relative(*a, *b, k % 4, k / 4); })
