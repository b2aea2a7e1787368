/* clang-format off */
#define CAMERA_FUNCTIONS(X) \
    X(look_at) X(look_at_inverse) X(perspective) X(perspective_off_center) X(orthographic) \
    X(projection_inverse) X(projection_jitter) X(projection_prerotate) X(project) X(unproject) \
    X(picking_ray) X(frustum_corners)
/* clang-format on */
