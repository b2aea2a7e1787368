/* clang-format off */
#define MAT4_FUNCTIONS(X) \
    X(mat4_identity) X(mat4_mul) X(mat4_mul_transposed) X(mat4_transpose) X(mat4_determinant) \
    X(mat4_inverse) X(mat4_inverse_unchecked) X(mat4_transform) X(mat4_transform_point) \
    X(mat4_transform_direction) X(mat4_project_point)
/* clang-format on */
