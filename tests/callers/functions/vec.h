/* clang-format off */
#define VEC_FUNCTIONS(X) \
    X(vec2_add) X(vec2_sub) X(vec2_mul) X(vec2_div) X(vec2_scale) X(vec2_add_scaled) \
    X(vec2_negate) X(vec2_abs) X(vec2_min) X(vec2_max) X(vec2_clamp) X(vec2_lerp) X(vec2_dot) \
    X(vec2_length_squared) X(vec2_length) X(vec2_distance_squared) X(vec2_distance) \
    X(vec2_normalize) X(vec2_approx_equal) X(vec3_add) X(vec3_sub) X(vec3_mul) X(vec3_div) \
    X(vec3_scale) X(vec3_add_scaled) X(vec3_negate) X(vec3_abs) X(vec3_min) X(vec3_max) \
    X(vec3_clamp) X(vec3_lerp) X(vec3_dot) X(vec3_length_squared) X(vec3_length) \
    X(vec3_distance_squared) X(vec3_distance) X(vec3_normalize) X(vec3_approx_equal) \
    X(vec3_reflect) X(vec3_cross) X(vec3_project) X(vec3_refract) X(vec3_perpendicular) \
    X(vec3_angle) X(vec3_from_vec4) X(vec4_add) X(vec4_sub) X(vec4_mul) X(vec4_div) X(vec4_scale) \
    X(vec4_add_scaled) X(vec4_negate) X(vec4_abs) X(vec4_min) X(vec4_max) X(vec4_clamp) \
    X(vec4_lerp) X(vec4_dot) X(vec4_length_squared) X(vec4_length) X(vec4_distance_squared) \
    X(vec4_distance) X(vec4_normalize) X(vec4_approx_equal) X(vec4_reflect) X(vec4_from_vec3)
/* clang-format on */
