#include "loops.h"

#include <mat4x/mat4x.h>

CULL(cull_aabbs, m4x_frustum, m4x_aabb, m4x_aabb_is_visible(a, *b))
CULL(cull_spheres, m4x_frustum, m4x_sphere, m4x_sphere_is_visible(a, *b))
UNARY(frustum_planes, m4x_frustum, m4x_mat4, *out = m4x_frustum_from_mat4(*a, M4X_CLIP_OPENGL))
ENCLOSE(enclose, m4x_aabb, m4x_aabb_empty(), m4x_vec3,
        box = m4x_aabb_merge(box, (m4x_aabb){*b, *b}))
PAIRWISE(aabb_merge, m4x_aabb, m4x_aabb, m4x_aabb, *out = m4x_aabb_merge(*a, *b))
PAIRWISE(mat4_aabb, m4x_aabb, m4x_mat4, m4x_aabb, *out = m4x_mat4_transform_aabb(*a, *b))
PAIRWISE(affine_aabb, m4x_aabb, m4x_affine, m4x_aabb, *out = m4x_affine_transform_aabb(*a, *b))
PAIRWISE(mat4_sphere, m4x_sphere, m4x_mat4, m4x_sphere, *out = m4x_mat4_transform_sphere(*a, *b))
PAIRWISE(affine_sphere, m4x_sphere, m4x_affine, m4x_sphere,
         *out = m4x_affine_transform_sphere(*a, *b))

CHAIN(aabb_merge_chain, a, m4x_aabb, b, m4x_aabb, *out = m4x_aabb_merge(*a, *b))
CHAIN(aabb_chain, b, m4x_aabb, a, m4x_mat4, *out = m4x_mat4_transform_aabb(*a, *b))
CHAIN(sphere_chain, b, m4x_sphere, a, m4x_mat4, *out = m4x_mat4_transform_sphere(*a, *b))
