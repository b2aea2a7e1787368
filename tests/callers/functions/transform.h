/* clang-format off */
#define TRANSFORM_FUNCTIONS(X) \
    X(mat4_translation) X(mat4_scaling) X(mat4_rotation) X(mat4_rotation_x) X(mat4_rotation_y) \
    X(mat4_rotation_z) X(mat4_row) X(mat4_column) X(mat4_with_row) X(mat4_with_column) \
    X(mat4_from_row_major) X(mat4_to_row_major) X(mat4_from_trs) X(mat4_inverse_rigid) \
    X(mat4_decompose) X(mat4_transform_normal)
/* clang-format on */
