/** @file
 * Matrices and points as structures of arrays, which need no shuffles.
 *
 * `count` is in matrices or points, never in blocks. Each call gives the bits of its namesake in
 * mat4_array.h, and follows the same rules. In the last block, the spare lanes of an input may
 * hold anything, and those of an output become zero. */
#ifndef M4X_SOA_H
#define M4X_SOA_H

#include "types.h"

M4X_BEGIN_C

/** How many matrices a block holds, on every CPU. */
#define M4X_SOA_LANES 16

/** How many blocks hold `count` matrices. */
#define M4X_SOA_BLOCKS(count) (((count) + M4X_SOA_LANES - 1) / M4X_SOA_LANES)

/** A block of matrices. In an array of blocks, matrix i is lane `i % 16` of block `i / 16`. */
typedef struct M4X_MAY_ALIAS m4x_mat4_soa {
    float m[16][M4X_SOA_LANES]; /**< `m[row + 4 * column][lane]`. */
} m4x_mat4_soa;

/** Puts `count` matrices into blocks. The arrays must not overlap. */
M4X_API void m4x_mat4_to_soa(m4x_mat4_soa *out, const m4x_mat4 *in, size_t count);

/** Takes `count` matrices out of blocks. The arrays must not overlap. */
M4X_API void m4x_mat4_from_soa(m4x_mat4 *out, const m4x_mat4_soa *in, size_t count);

/** m4x_mat4_mul_array() on blocks. */
M4X_API void m4x_mat4_mul_soa(m4x_mat4_soa *out, const m4x_mat4_soa *a, const m4x_mat4_soa *b,
                              size_t count);

/** m4x_mat4_inverse_array() on blocks. Returns how many of the `count` matrices failed. */
M4X_API size_t m4x_mat4_inverse_soa(m4x_mat4_soa *out, const m4x_mat4_soa *in, size_t count);

/** m4x_mat4_transform_points() on separate arrays of `count` floats, with no padding. Each output
 * may be the very array of any input. */
M4X_API void m4x_mat4_transform_points_soa(float *out_x, float *out_y, float *out_z, m4x_mat4 m,
                                           const float *x, const float *y, const float *z,
                                           size_t count);

M4X_END_C

#endif
