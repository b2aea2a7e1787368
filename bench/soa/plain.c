/* The obvious C on mat4x's own layout, for the compiler to vectorise. */
#include "layout.h"

#define INLINE __attribute__((always_inline)) static inline

typedef float block[16][LANES], mat4[4][4];

INLINE void convert(block out, block in) {
    for (size_t i = 0; i < 16; i++) {
        for (size_t k = 0; k < LANES; k++) {
            out[i][k] = in[k][i];
        }
    }
}

INLINE void multiply(block out, block a, block b) {
    for (size_t i = 0; i < 16; i++) {
        const size_t row = i % 4, top = i - row;
        for (size_t lane = 0; lane < LANES; lane++) {
            out[i][lane] = a[row][lane] * b[top][lane] + a[row + 4][lane] * b[top + 1][lane] +
                           a[row + 8][lane] * b[top + 2][lane] +
                           a[row + 12][lane] * b[top + 3][lane];
        }
    }
}

INLINE void apply(float *out, mat4 m, const float *in, size_t count) {
    const float x = in[0], y = in[count], z = in[2 * count];
    for (size_t row = 0; row < 3; row++) {
        out[row * count] = m[3][row] + m[0][row] * x + m[1][row] * y + m[2][row] * z;
    }
}

UNARY(soa_pack, block, block, convert(*out, *a))
UNARY(soa_unpack, block, block, convert(*out, *a))
PAIRWISE(soa_mul, block, block, block, multiply(*out, *a, *b))
EACH_POINT(mat4, apply(out, *a, b, count))
