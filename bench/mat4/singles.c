#include "../harness/entry.h"

#include <mat4x/mat4x.h>

PAIRWISE(mul, m4x_mat4, m4x_mat4, m4x_mat4, *out = m4x_mat4_mul(*a, *b))
ONE_WITH_MANY(premul, m4x_mat4, m4x_mat4, m4x_mat4, *out = m4x_mat4_mul(*a, *b))
MANY_WITH_ONE(postmul, m4x_mat4, m4x_mat4, m4x_mat4, *out = m4x_mat4_mul(*a, *b))
PAIRWISE(mul_transposed, m4x_mat4, m4x_mat4, m4x_mat4, *out = m4x_mat4_mul_transposed(*a, *b))
UNARY(transpose, m4x_mat4, m4x_mat4, *out = m4x_mat4_transpose(*a))
UNARY(determinant, float, m4x_mat4, *out = m4x_mat4_determinant(*a))
UNARY(inverse, m4x_mat4, m4x_mat4, m4x_mat4_inverse(out, *a))
UNARY(inverse_unchecked, m4x_mat4, m4x_mat4, *out = m4x_mat4_inverse_unchecked(*a))
ONE_WITH_MANY(vec4, m4x_vec4, m4x_mat4, m4x_vec4, *out = m4x_mat4_transform(*a, *b))
ONE_WITH_MANY(point, m4x_vec3, m4x_mat4, m4x_vec3, *out = m4x_mat4_transform_point(*a, *b))
ONE_WITH_MANY(direction, m4x_vec3, m4x_mat4, m4x_vec3, *out = m4x_mat4_transform_direction(*a, *b))
ONE_WITH_MANY(project, m4x_vec3, m4x_mat4, m4x_vec3, *out = m4x_mat4_project_point(*a, *b))

CHAIN(mul_chain_a, a, m4x_mat4, b, m4x_mat4, *out = m4x_mat4_mul(*a, *b))
CHAIN(mul_chain_b, b, m4x_mat4, a, m4x_mat4, *out = m4x_mat4_mul(*a, *b))
CHAIN(inverse_chain, a, m4x_mat4, b, m4x_mat4, m4x_mat4_inverse(out, *a))
CHAIN(vec4_chain, b, m4x_vec4, a, m4x_mat4, *out = m4x_mat4_transform(*a, *b))
CHAIN(point_chain, b, m4x_vec3, a, m4x_mat4, *out = m4x_mat4_transform_point(*a, *b))

IN_PLACE(premul_in_place, m4x_mat4, m4x_mat4, *out = m4x_mat4_mul(*a, *out))
IN_PLACE(inverse_in_place, m4x_mat4, m4x_mat4, m4x_mat4_inverse(out, *out))
IN_PLACE(point_in_place, m4x_vec3, m4x_mat4, *out = m4x_mat4_transform_point(*a, *out))
