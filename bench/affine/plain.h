/* The obvious C for a TRS, which the plain loops of two folders share. */
#ifndef BENCH_AFFINE_PLAIN_H
#define BENCH_AFFINE_PLAIN_H

#include "loops.h"

#define INLINE __attribute__((always_inline)) static inline

INLINE void compose(float *out, size_t row_step, size_t column_step, const trs *t) {
    const float x = t->rotation[0], y = t->rotation[1], z = t->rotation[2], w = t->rotation[3];
    const float rotation[3][3] = {
        {1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)},
        {2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)},
        {2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)}};
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            out[row * row_step + column * column_step] = rotation[row][column] * t->scale[column];
        }
        out[row * row_step + 3 * column_step] = t->translation[row];
    }
}

#endif
