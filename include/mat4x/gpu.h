/** @file
 * Matrices as shaders read them. upload.h writes whole arrays, and docs/gpu.md has the matching
 * declarations in each shading language. */
#ifndef M4X_GPU_H
#define M4X_GPU_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** How a transform is laid out in a buffer. Each is the same under std140 and std430. */
typedef enum m4x_gpu_layout {
    M4X_GPU_MAT4 = 0,           /**< 64 bytes: four columns, as in an m4x_mat4. */
    M4X_GPU_MAT4_ROW_MAJOR = 1, /**< 64 bytes: four rows, as in HLSL's `row_major float4x4`. */
    M4X_GPU_3X4 = 2,            /**< 48 bytes: the top three rows, as in an m4x_affine. */
    M4X_GPU_MAT3 = 3,           /**< 48 bytes: the top left 3x3, as an m4x_gpu_mat3. */
    M4X_GPU_NORMAL_MATRIX = 4   /**< 48 bytes: the result of m4x_mat4_normal_matrix(). */
} m4x_gpu_layout;

/** A mat3 under std140 or std430, where each column is padded to four floats. */
typedef struct M4X_MAY_ALIAS m4x_gpu_mat3 {
    float m[12]; /**< `m[row + 4 * column]`. The library writes 0 as the padding. */
} m4x_gpu_mat3;

/** The size of one transform in bytes, or 0 for an unknown layout. */
M4X_INLINE size_t m4x_gpu_layout_size(m4x_gpu_layout layout);

/** Pads a packed 3x3 matrix of nine floats, column after column. Exact. */
M4X_INLINE m4x_gpu_mat3 m4x_gpu_mat3_from_columns(const float *columns);

/** The top left 3x3 of `m`. Exact. */
M4X_INLINE m4x_gpu_mat3 m4x_gpu_mat3_from_mat4(m4x_mat4 m);

/** The inverse transpose of the top left 3x3 of `m`. It keeps normals perpendicular and pointing
 * outward under any scale, mirrored too, but changes their length: normalise them in the shader.
 *
 * Where m4x_affine_inverse() would fail, it is the matrix of cofactors, scaled so that the largest
 * is 1 in size, which is right for an object that a zero scale has flattened. If those are all zero
 * or are not finite, it is the identity. Error: as m4x_affine_inverse(), or 2u for cofactors. */
M4X_CHECKED m4x_gpu_mat3 m4x_mat4_normal_matrix(m4x_mat4 m);

/** m4x_mat4_normal_matrix() for an m4x_affine. */
M4X_CHECKED m4x_gpu_mat3 m4x_affine_normal_matrix(m4x_affine a);

/** Writes `m` to `out`, which is aligned as a float and is never read. Exact, but for the normal
 * matrix. Returns M4X_OK, or M4X_ERROR_UNKNOWN_ENUM with nothing written. */
M4X_INLINE m4x_status m4x_gpu_write_mat4(void *out, m4x_gpu_layout layout, m4x_mat4 m);

/** m4x_gpu_write_mat4() for an m4x_affine. */
M4X_INLINE m4x_status m4x_gpu_write_affine(void *out, m4x_gpu_layout layout, m4x_affine a);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/gpu.h"
#endif

#endif
