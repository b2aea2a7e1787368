#include "../harness/entry.h"

#include <mat4x/mat4x.h>

PAIRWISE(quat_mul, m4x_quat, m4x_quat, m4x_quat, *out = m4x_quat_mul(*a, *b))
UNARY(quat_conjugate, m4x_quat, m4x_quat, *out = m4x_quat_conjugate(*a))
UNARY(quat_inverse, m4x_quat, m4x_quat, *out = m4x_quat_inverse(*a))
PAIRWISE(quat_dot, float, m4x_quat, m4x_quat, *out = m4x_quat_dot(*a, *b))
UNARY(quat_normalize, m4x_quat, m4x_quat, *out = m4x_quat_normalize(*a))
PAIRWISE(quat_equal, int, m4x_quat, m4x_quat, *out = m4x_quat_approx_equal(*a, *b, FLT_EPSILON))
PAIRWISE(quat_angle, float, m4x_quat, m4x_quat, *out = m4x_quat_angle(*a, *b))
PAIRWISE(quat_rotate, m4x_vec3, m4x_quat, m4x_vec3, *out = m4x_quat_rotate(*a, *b))
PAIRWISE(quat_between, m4x_quat, m4x_vec3, m4x_vec3, *out = m4x_quat_between(*a, *b))
PAIRWISE(quat_look, m4x_quat, m4x_vec3, m4x_vec3, *out = m4x_quat_look(*a, *b))
PAIRWISE(quat_from_axis, m4x_quat, m4x_vec3, float, *out = m4x_quat_from_axis_angle(*a, *b))
UNARY(quat_to_axis, m4x_vec4, m4x_quat, out->w = m4x_quat_to_axis_angle((m4x_vec3 *)out, *a))
UNARY(quat_from_euler, m4x_quat, m4x_vec3, *out = m4x_quat_from_euler(*a, M4X_EULER_ZYX))
UNARY(quat_to_euler, m4x_vec3, m4x_quat, *out = m4x_quat_to_euler(*a, M4X_EULER_ZYX))
UNARY(quat_to_mat4, m4x_mat4, m4x_quat, *out = m4x_mat4_from_quat(*a))
UNARY(quat_from_scaled, m4x_quat, m4x_mat4, *out = m4x_quat_from_mat4(*a))
UNARY(quat_from_rigid, m4x_quat, m4x_mat4, *out = m4x_quat_from_mat4_unchecked(*a))

CHAIN(quat_mul_chain_a, a, m4x_quat, b, m4x_quat, *out = m4x_quat_mul(*a, *b))
CHAIN(quat_mul_chain_b, b, m4x_quat, a, m4x_quat, *out = m4x_quat_mul(*a, *b))
CHAIN(quat_inverse_chain, a, m4x_quat, b, m4x_quat, *out = m4x_quat_inverse(*a))
CHAIN(quat_normalize_chain, a, m4x_quat, b, m4x_quat, *out = m4x_quat_normalize(*a))
CHAIN(quat_rotate_chain, b, m4x_vec3, a, m4x_quat, *out = m4x_quat_rotate(*a, *b))
