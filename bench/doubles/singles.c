#include "../harness/entry.h"

#include <mat4x/mat4x.h>

PAIRWISE(dvec3_add, m4x_dvec3, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_add(*a, *b))
PAIRWISE(dvec3_sub, m4x_dvec3, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_sub(*a, *b))
UNARY(dvec3_scale, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_scale(*a, 0.3))
PAIRWISE(dvec3_lerp, m4x_dvec3, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_lerp(*a, *b, 0.3))
PAIRWISE(dvec3_dot, double, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_dot(*a, *b))
UNARY(dvec3_length, double, m4x_dvec3, *out = m4x_dvec3_length(*a))
PAIRWISE(dvec3_distance, double, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_distance(*a, *b))
MANY_WITH_ONE(dvec3_relative, m4x_vec3, m4x_dvec3, m4x_dvec3, *out = m4x_dvec3_relative(*a, *b))
UNARY(dvec3_widen, m4x_dvec3, m4x_vec3, *out = m4x_dvec3_from_vec3(*a))

PAIRWISE(dmat4_mul, m4x_dmat4, m4x_dmat4, m4x_dmat4, *out = m4x_dmat4_mul(*a, *b))
ONE_WITH_MANY(dmat4_point, m4x_dvec3, m4x_dmat4, m4x_dvec3,
              *out = m4x_dmat4_transform_point(*a, *b))
ONE_WITH_MANY(dmat4_direction, m4x_dvec3, m4x_dmat4, m4x_dvec3,
              *out = m4x_dmat4_transform_direction(*a, *b))
UNARY(dmat4_inverse, m4x_dmat4, m4x_dmat4, m4x_dmat4_inverse(out, *a))
UNARY(dmat4_widen, m4x_dmat4, m4x_mat4, *out = m4x_dmat4_from_mat4(*a))
UNARY(dmat4_narrow, m4x_mat4, m4x_dmat4, *out = m4x_mat4_from_dmat4(*a))
MANY_WITH_ONE(dmat4_from_relative, m4x_dmat4, m4x_mat4, m4x_dvec3,
              *out = m4x_dmat4_from_relative(*a, *b))
MANY_WITH_ONE(dmat4_relative, m4x_mat4, m4x_dmat4, m4x_dvec3, *out = m4x_dmat4_relative(*a, *b))
MANY_WITH_ONE(dmat4_relative_affine, m4x_affine, m4x_dmat4, m4x_dvec3,
              *out = m4x_dmat4_relative_affine(*a, *b))

CHAIN(dmat4_mul_chain_a, a, m4x_dmat4, b, m4x_dmat4, *out = m4x_dmat4_mul(*a, *b))
CHAIN(dmat4_mul_chain_b, b, m4x_dmat4, a, m4x_dmat4, *out = m4x_dmat4_mul(*a, *b))
CHAIN(dmat4_point_chain, b, m4x_dvec3, a, m4x_dmat4, *out = m4x_dmat4_transform_point(*a, *b))
CHAIN(dmat4_inverse_chain, a, m4x_dmat4, b, m4x_dmat4, m4x_dmat4_inverse(out, *a))
