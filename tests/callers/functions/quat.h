/* clang-format off */
#define QUAT_FUNCTIONS(X) \
    X(quat_identity) X(quat_mul) X(quat_conjugate) X(quat_inverse) X(quat_dot) X(quat_normalize) \
    X(quat_approx_equal) X(quat_angle) X(quat_rotate) X(quat_nlerp) X(quat_slerp) X(quat_between) \
    X(quat_look) X(quat_from_axis_angle) X(quat_to_axis_angle) X(quat_from_euler) X(quat_to_euler) \
    X(mat4_from_quat) X(quat_from_mat4) X(quat_from_mat4_unchecked) X(trs_blend) X(trs_add) \
    X(trs_difference)
/* clang-format on */
