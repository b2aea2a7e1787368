#include "skin.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>

using glm::mat4;
using glm::packed_vec3;
using glm::vec3;
using glm::vec4;

ALWAYS_INLINE void blend(mat4 *m, palettes *palette, const uint16_t *joints, const float *weights,
                         int influences) {
    const mat4 *const matrices = (const mat4 *)palette->columns;
    const float scale = weight_scale(weights, influences);
    *m = matrices[joints[0]] * (weights[0] * scale);
#pragma GCC unroll 8
    for (int k = 1; k < influences; k++) {
        *m += matrices[joints[k]] * (weights[k] * scale);
    }
}

ALWAYS_INLINE void skin_position(float *out, const mat4 *m, const float *p) {
    *(packed_vec3 *)out = packed_vec3((*m)[0] * p[0] + (*m)[1] * p[1] + (*m)[2] * p[2] + (*m)[3]);
}

ALWAYS_INLINE float handedness(const mat4 &m) {
    return std::copysign(1.0f, glm::dot(vec3(m[0]), glm::cross(vec3(m[1]), vec3(m[2]))));
}

ALWAYS_INLINE void skin_normal(float *out, const mat4 *m, const float *n) {
    const vec3 x((*m)[0]), y((*m)[1]), z((*m)[2]);
    const vec3 v = glm::cross(y, z) * n[0] + glm::cross(x, y * n[2] - z * n[1]);
    *(packed_vec3 *)out = packed_vec3(v * (handedness(*m) / glm::length(v)));
}

ALWAYS_INLINE void skin_tangent(float *out, const mat4 *m, const float *t) {
    const vec4 v = (*m)[0] * t[0] + (*m)[1] * t[1] + (*m)[2] * t[2];
    *(packed_vec3 *)out = packed_vec3(v * (1 / glm::length(v)));
    out[3] = t[3] * handedness(*m);
}

ALWAYS_INLINE void multiply(glm::mat3x4 &out, const glm::mat3x4 &a, const glm::mat3x4 &b) {
    for (int row = 0; row < 3; row++) {
        out[row] = b[0] * a[row].x + b[1] * a[row].y + b[2] * a[row].z + a[row] * vec4(0, 0, 0, 1);
    }
}

PALETTE_ENTRY(glm::mat3x4, multiply(*out, *a, *b))
SKIN_ENTRIES(mat4)
