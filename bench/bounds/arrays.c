#include "loops.h"

#include <mat4x/mat4x.h>

ENTRY(cull_aabbs) { end_list(outs, m4x_cull_aabbs(outs, as, bs, 0, j->count)); }
ENTRY(cull_spheres) { end_list(outs, m4x_cull_spheres(outs, as, bs, 0, j->count)); }
ENTRY(enclose) { m4x_aabb_from_points(outs, bs, j->stride, j->count); }
ENTRY(mat4_aabb) { m4x_mat4_transform_aabb_array(outs, as, bs, j->count); }
ENTRY(affine_aabb) { m4x_affine_transform_aabb_array(outs, as, bs, j->count); }
ENTRY(mat4_sphere) { m4x_mat4_transform_sphere_array(outs, as, bs, j->count); }
ENTRY(affine_sphere) { m4x_affine_transform_sphere_array(outs, as, bs, j->count); }
