/* clang-format off */
#define DOUBLES_FUNCTIONS(X) \
    X(dvec3_from_vec3) X(dvec3_relative) X(dvec3_add) X(dvec3_sub) X(dvec3_scale) X(dvec3_lerp) \
    X(dvec3_dot) X(dvec3_length) X(dvec3_distance) X(dmat4_identity) X(dmat4_translation) \
    X(dmat4_from_mat4) X(dmat4_from_relative) X(dmat4_mul) X(dmat4_transform_point) \
    X(dmat4_transform_direction) X(mat4_from_dmat4) X(dmat4_relative) X(dmat4_relative_affine) \
    X(dmat4_inverse)
/* clang-format on */
