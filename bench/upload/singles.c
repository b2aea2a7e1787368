#include "loops.h"

#include <mat4x/mat4x.h>

UPLOAD(mat4_as_mat4, m4x_mat4, m4x_mat4, m4x_gpu_write_mat4(out, M4X_GPU_MAT4, *a))
UPLOAD(mat4_as_rows, m4x_mat4, m4x_mat4, m4x_gpu_write_mat4(out, M4X_GPU_MAT4_ROW_MAJOR, *a))
UPLOAD(mat4_as_3x4, m4x_affine, m4x_mat4, m4x_gpu_write_mat4(out, M4X_GPU_3X4, *a))
UPLOAD(mat4_as_mat3, m4x_gpu_mat3, m4x_mat4, *out = m4x_gpu_mat3_from_mat4(*a))
UPLOAD(mat4_as_normals, m4x_gpu_mat3, m4x_mat4, *out = m4x_mat4_normal_matrix(*a))
UPLOAD(affine_as_mat4, m4x_mat4, m4x_affine, m4x_gpu_write_affine(out, M4X_GPU_MAT4, *a))
UPLOAD(affine_as_3x4, m4x_affine, m4x_affine, m4x_gpu_write_affine(out, M4X_GPU_3X4, *a))
UPLOAD(affine_as_normals, m4x_gpu_mat3, m4x_affine, *out = m4x_affine_normal_matrix(*a))
