/* clang-format off */
#define GPU_FUNCTIONS(X) \
    X(gpu_layout_size) X(gpu_mat3_from_columns) X(gpu_mat3_from_mat4) X(mat4_normal_matrix) \
    X(affine_normal_matrix) X(gpu_write_mat4) X(gpu_write_affine)
/* clang-format on */
