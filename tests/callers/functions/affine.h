/* clang-format off */
#define AFFINE_FUNCTIONS(X) \
    X(affine_identity) X(affine_from_mat4) X(mat4_from_affine) X(affine_from_trs) X(affine_mul) \
    X(mat4_mul_affine) X(affine_inverse) X(affine_inverse_unchecked) X(affine_transform_point) \
    X(affine_transform_direction) X(affine_transform_normal)
/* clang-format on */
