#include <mat4x/mat4x.h>

#include "../harness/entry.h"

#define STREAM(function) function(outs, 0, *(m4x_affine *)as, bs, 0, j->count)
#define VIEW(indices) \
    m4x_mat4_premul_affine_array(outs, *(m4x_mat4 *)as, bs, j->count, indices, j->count)

ENTRY(affine_mul) { m4x_affine_mul_array(outs, as, bs, j->count); }
ENTRY(affine_premul) { m4x_affine_premul_array(outs, *(m4x_affine *)as, bs, j->count); }
ENTRY(affine_inverse) { m4x_affine_inverse_array(outs, as, j->count); }
ENTRY(affine_from_trs) { m4x_affine_from_trs_array(outs, as, j->count); }
ENTRY(affine_view) { VIEW(NULL); }
ENTRY(affine_view_indexed) { VIEW(j->in[2]); }
ENTRY(affine_point) { STREAM(m4x_affine_transform_points); }
ENTRY(affine_direction) { STREAM(m4x_affine_transform_directions); }
ENTRY(hierarchy) { m4x_hierarchy_update(outs, j->in[2], as, bs, 0, j->count); }
