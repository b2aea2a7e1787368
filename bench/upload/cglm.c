#include "loops.h"

#include <cglm/cglm.h>

typedef vec4 three[3]; /* the rows of an affine transform, or the columns of a padded mat3 */

static inline void copy_three(vec4 *from, vec4 *to) {
    for (int i = 0; i < 3; i++) {
        glm_vec4_copy(from[i], to[i]);
    }
}

/* The inverse transpose. Three rows give its rows, which are then transposed. */
static inline void normal_matrix(vec4 *v, bool by_rows, three out) {
    vec3 cofactors[3];
    for (int i = 0; i < 3; i++) {
        glm_vec3_cross(v[(i + 1) % 3], v[(i + 2) % 3], cofactors[i]);
    }
    const float scale = 1 / glm_vec3_dot(v[0], cofactors[0]);
    if (by_rows) {
        glm_mat3_transpose(cofactors);
    }
    for (int i = 0; i < 3; i++) {
        glm_vec3_scale(cofactors[i], scale, out[i]);
        out[i][3] = 0;
    }
}

UPLOAD(mat4_as_mat4, mat4, mat4, glm_mat4_copy(*a, *out))
UPLOAD(mat4_as_rows, mat4, mat4, glm_mat4_transpose_to(*a, *out))
UPLOAD(mat4_as_3x4, three, mat4, mat4 rows; glm_mat4_transpose_to(*a, rows); copy_three(rows, *out))
UPLOAD(mat4_as_mat3, three, mat4, for (int k = 0; k < 3; k++) { glm_vec4((*a)[k], 0, (*out)[k]); })
UPLOAD(mat4_as_normals, three, mat4, normal_matrix(*a, false, *out))
UPLOAD(affine_as_mat4, mat4, three, mat4 rows = GLM_MAT4_IDENTITY_INIT; copy_three(*a, rows);
       glm_mat4_transpose_to(rows, *out))
UPLOAD(affine_as_3x4, three, three, copy_three(*a, *out))
UPLOAD(affine_as_normals, three, three, normal_matrix(*a, true, *out))
