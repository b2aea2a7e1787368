#include <mat4x/mat4x.h>

#include "../harness/entry.h"

UNARY(from_trs, m4x_mat4, m4x_trs, *out = m4x_mat4_from_trs(*a))
UNARY(translation, m4x_mat4, m4x_vec3, *out = m4x_mat4_translation(*a))
UNARY(scaling, m4x_mat4, m4x_vec3, *out = m4x_mat4_scaling(*a))
PAIRWISE(rotation, m4x_mat4, m4x_vec3, float, *out = m4x_mat4_rotation(*a, *b))
UNARY(rotation_x, m4x_mat4, float, *out = m4x_mat4_rotation_x(*a))
UNARY(rotation_y, m4x_mat4, float, *out = m4x_mat4_rotation_y(*a))
UNARY(rotation_z, m4x_mat4, float, *out = m4x_mat4_rotation_z(*a))
UNARY(decompose, m4x_trs, m4x_mat4, m4x_mat4_decompose(out, *a))
UNARY(rigid, m4x_mat4, m4x_mat4, *out = m4x_mat4_inverse_rigid(*a))
PAIRWISE(carry_normal, m4x_vec3, m4x_mat4, m4x_vec3, *out = m4x_mat4_transform_normal(*a, *b))

PAIRWISE(turned, m4x_mat4, m4x_mat4, float, *out = m4x_mat4_mul(*a, m4x_mat4_rotation_y(*b)))
PAIRWISE(computed_translation, m4x_mat4, float, float,
         *out = m4x_mat4_translation((m4x_vec3){*a, *a **b, *b}))
PAIRWISE(homogeneous, m4x_vec4, m4x_mat4, m4x_vec3,
         *out = m4x_mat4_transform(*a, m4x_vec4_from_vec3(*b, 1)))

CHAIN(rigid_chain, a, m4x_mat4, b, m4x_mat4, *out = m4x_mat4_inverse_rigid(*a))
CHAIN(carry_normal_chain, b, m4x_vec3, a, m4x_mat4, *out = m4x_mat4_transform_normal(*a, *b))
