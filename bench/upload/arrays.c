#include "../harness/entry.h"

#include <mat4x/mat4x.h>

#define UPLOAD(key, function, layout)                                       \
    ENTRY(key) { function(outs, 0, layout, as, j->count, NULL, j->count); } \
    ENTRY(key##_indexed) { function(outs, 0, layout, as, j->count, bs, j->count); }

UPLOAD(mat4_as_mat4, m4x_upload_mat4s, M4X_GPU_MAT4)
UPLOAD(mat4_as_rows, m4x_upload_mat4s, M4X_GPU_MAT4_ROW_MAJOR)
UPLOAD(mat4_as_3x4, m4x_upload_mat4s, M4X_GPU_3X4)
UPLOAD(mat4_as_mat3, m4x_upload_mat4s, M4X_GPU_MAT3)
UPLOAD(mat4_as_normals, m4x_upload_mat4s, M4X_GPU_NORMAL_MATRIX)
UPLOAD(affine_as_mat4, m4x_upload_affines, M4X_GPU_MAT4)
UPLOAD(affine_as_3x4, m4x_upload_affines, M4X_GPU_3X4)
UPLOAD(affine_as_normals, m4x_upload_affines, M4X_GPU_NORMAL_MATRIX)
