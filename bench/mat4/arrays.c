#include "../harness/entry.h"

#include <mat4x/mat4x.h>

#define STREAM(function) function(outs, j->stride, *(m4x_mat4 *)as, bs, j->stride, j->count)

ENTRY(mul) { m4x_mat4_mul_array(outs, as, bs, j->count); }
ENTRY(premul) { m4x_mat4_premul_array(outs, *(m4x_mat4 *)as, bs, j->count); }
ENTRY(postmul) { m4x_mat4_postmul_array(outs, as, *(m4x_mat4 *)bs, j->count); }
ENTRY(mul_transposed) { m4x_mat4_mul_transposed_array(outs, as, bs, j->count); }
ENTRY(transpose) { m4x_mat4_transpose_array(outs, as, j->count); }
ENTRY(determinant) { m4x_mat4_determinant_array(outs, as, j->count); }
ENTRY(inverse) { m4x_mat4_inverse_array(outs, as, j->count); }
ENTRY(vec4) { STREAM(m4x_mat4_transform_vec4s); }
ENTRY(point) { STREAM(m4x_mat4_transform_points); }
ENTRY(direction) { STREAM(m4x_mat4_transform_directions); }
ENTRY(project) { STREAM(m4x_mat4_project_points); }

ENTRY(premul_in_place) { m4x_mat4_premul_array(outs, *(m4x_mat4 *)as, outs, j->count); }
ENTRY(inverse_in_place) { m4x_mat4_inverse_array(outs, outs, j->count); }
ENTRY(point_in_place) {
    m4x_mat4_transform_points(outs, j->stride, *(m4x_mat4 *)as, outs, j->stride, j->count);
}
