#include "skin.h"

#include <cglm/cglm.h>

ALWAYS_INLINE void blend(mat4 *m, palettes *palette, const uint16_t *joints, const float *weights,
                         int influences) {
    const float scale = weight_scale(weights, influences);
    for (int column = 0; column < 4; column++) {
        glm_vec4_scale(palette->columns[joints[0]][column], weights[0] * scale, (*m)[column]);
#pragma GCC unroll 8
        for (int k = 1; k < influences; k++) {
            glm_vec4_muladds(palette->columns[joints[k]][column], weights[k] * scale, (*m)[column]);
        }
    }
}

ALWAYS_INLINE void skin_position(vec3 out, mat4 *m, vec3 p) { glm_mat4_mulv3(*m, p, 1, out); }

ALWAYS_INLINE float handedness(mat4 m) {
    vec3 y_cross_z;
    glm_vec3_cross(m[1], m[2], y_cross_z);
    return __builtin_copysignf(1, glm_vec3_dot(m[0], y_cross_z));
}

ALWAYS_INLINE void skin_normal(vec3 out, mat4 *m, vec3 n) {
    mat3 cofactors;
    vec3 v;
    for (int i = 0; i < 3; i++) {
        glm_vec3_cross((*m)[(i + 1) % 3], (*m)[(i + 2) % 3], cofactors[i]);
    }
    glm_mat3_mulv(cofactors, n, v);
    glm_vec3_scale(v, handedness(*m) / glm_vec3_norm(v), out);
}

ALWAYS_INLINE void skin_tangent(vec4 out, mat4 *m, vec4 t) {
    vec3 v;
    glm_mat4_mulv3(*m, t, 0, v);
    glm_vec3_scale(v, 1 / glm_vec3_norm(v), out);
    out[3] = t[3] * handedness(*m);
}

SKIN_ENTRIES(mat4)
