#include <mat4x/mat4x.h>

#include "loops.h"

PAIRWISE(affine_mul, m4x_affine, m4x_affine, m4x_affine, *out = m4x_affine_mul(*a, *b))
ONE_WITH_MANY(affine_premul, m4x_affine, m4x_affine, m4x_affine, *out = m4x_affine_mul(*a, *b))
UNARY(affine_inverse, m4x_affine, m4x_affine, m4x_affine_inverse(out, *a))
UNARY(affine_inverse_unchecked, m4x_affine, m4x_affine, *out = m4x_affine_inverse_unchecked(*a))
UNARY(affine_from_trs, m4x_affine, m4x_trs, *out = m4x_affine_from_trs(*a))
UNARY(affine_from_mat4, m4x_affine, m4x_mat4, *out = m4x_affine_from_mat4(*a))
UNARY(affine_to_mat4, m4x_mat4, m4x_affine, *out = m4x_mat4_from_affine(*a))
ONE_WITH_MANY(affine_view, m4x_mat4, m4x_mat4, m4x_affine, *out = m4x_mat4_mul_affine(*a, *b))
ONE_WITH_PICKED(affine_view_indexed, m4x_mat4, m4x_mat4, m4x_affine,
                *out = m4x_mat4_mul_affine(*a, *b))
ONE_WITH_MANY(affine_point, m4x_vec3, m4x_affine, m4x_vec3,
              *out = m4x_affine_transform_point(*a, *b))
ONE_WITH_MANY(affine_direction, m4x_vec3, m4x_affine, m4x_vec3,
              *out = m4x_affine_transform_direction(*a, *b))
PAIRWISE(affine_normal, m4x_vec3, m4x_affine, m4x_vec3, *out = m4x_affine_transform_normal(*a, *b))
HIERARCHY(m4x_affine, m4x_trs, *out = m4x_affine_mul(*a, m4x_affine_from_trs(*b)))

CHAIN(affine_chain_a, a, m4x_affine, b, m4x_affine, *out = m4x_affine_mul(*a, *b))
CHAIN(affine_chain_b, b, m4x_affine, a, m4x_affine, *out = m4x_affine_mul(*a, *b))
CHAIN(affine_inverse_chain, a, m4x_affine, b, m4x_affine, m4x_affine_inverse(out, *a))
CHAIN(affine_point_chain, b, m4x_vec3, a, m4x_affine, *out = m4x_affine_transform_point(*a, *b))
