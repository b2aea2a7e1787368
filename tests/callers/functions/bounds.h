/* clang-format off */
#define BOUNDS_FUNCTIONS(X) \
    X(aabb_empty) X(aabb_merge) X(mat4_transform_aabb) X(affine_transform_aabb) \
    X(mat4_transform_sphere) X(affine_transform_sphere) X(frustum_from_mat4) X(aabb_is_visible) \
    X(sphere_is_visible)
/* clang-format on */
