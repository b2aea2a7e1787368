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

/* Faster than glm_vec3_cross(), which works a float at a time. */
ALWAYS_INLINE void cross(vec4 a, vec4 b, vec4 out) {
    vec4 zxy, other;
    glm_vec4_mul(a, (vec4){b[1], b[2], b[0], b[3]}, zxy);
    glm_vec4_mul((vec4){a[1], a[2], a[0], a[3]}, b, other);
    glm_vec4_sub(zxy, other, zxy);
    glm_vec4_copy((vec4){zxy[1], zxy[2], zxy[0], zxy[3]}, out);
}

ALWAYS_INLINE float handedness(mat4 m) {
    vec4 y_cross_z;
    cross(m[1], m[2], y_cross_z);
    return __builtin_copysignf(1, glm_vec4_dot(m[0], y_cross_z));
}

ALWAYS_INLINE void skin_normal(vec3 out, mat4 *m, vec3 n) {
    vec4 mixed, y_cross_z, v;
    glm_vec4_scale((*m)[1], n[2], mixed);
    glm_vec4_muladds((*m)[2], -n[1], mixed);
    cross((*m)[0], mixed, v);
    cross((*m)[1], (*m)[2], y_cross_z);
    glm_vec4_muladds(y_cross_z, n[0], v);
    glm_vec4_scale(v, handedness(*m) / glm_vec4_norm(v), v);
    glm_vec3(v, out);
}

ALWAYS_INLINE void skin_tangent(vec4 out, mat4 *m, vec4 t) {
    vec4 v;
    glm_vec4_scale((*m)[0], t[0], v);
    glm_vec4_muladds((*m)[1], t[1], v);
    glm_vec4_muladds((*m)[2], t[2], v);
    glm_vec4_scale(v, 1 / glm_vec4_norm(v), v);
    glm_vec3(v, out);
    out[3] = t[3] * handedness(*m);
}

typedef vec4 affine[3];

ALWAYS_INLINE void multiply(affine out, affine a, affine b) {
    for (int row = 0; row < 3; row++) {
        vec4 sum;
        glm_vec4_mul(a[row], (vec4){0, 0, 0, 1}, sum);
        for (int k = 0; k < 3; k++) {
            glm_vec4_muladds(b[k], a[row][k], sum);
        }
        glm_vec4_copy(sum, out[row]);
    }
}

PALETTE_ENTRY(affine, multiply(*out, *a, *b))
SKIN_ENTRIES(mat4)
