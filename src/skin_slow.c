/* Skins in double precision the normals and tangents whose lengths leave float's range. */
#include "library.h"

#include "entry/skin.h"

#include <mat4x/detail/simd.h>

/* Or Clang divides vectors whose spare lanes are zero, which raises an exception. */
#if defined(__clang__) && defined(M4X_ARCH_X86)
#pragma clang fp exceptions(maytrap)
#endif

static double component_of(const m4x_influence_input *sets, size_t vertex, size_t influence) {
    const m4x_influence_input *const in = sets + influence / SET_SIZE;
    const void *const p = (const uint8_t *)in->data + vertex * in->stride;
    const size_t k = influence % SET_SIZE;
    return in->component == M4X_COMPONENT_FLOAT   ? ((const float *)p)[k]
           : in->component == M4X_COMPONENT_UINT8 ? (float)((const uint8_t *)p)[k]
                                                  : (float)((const uint16_t *)p)[k];
}

/* The weights are not normalised: only directions come of this. */
static void blend(double m[3][3], const m4x_skin_job *job, size_t vertex) {
    for (size_t k = 0; k < job->influences.count; k++) {
        const double weight = component_of(job->influences.weights, vertex, k);
        const int32_t joint = (int32_t)component_of(job->influences.joints, vertex, k);
        for (size_t i = 0; i < 9 && weight != 0; i++) {
            m[i / 3][i % 3] += weight * job->palette[joint].rows[i / 3][i % 3];
        }
    }
}

static double dot(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void cross(double *out, const double *a, const double *b) {
    for (size_t i = 0; i < 3; i++) {
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
}

/* Returns false, and leaves `out` alone, if `v` has no direction. */
static bool normalize(float *out, const double *v, double sign) {
    double size = 0;
    for (size_t i = 0; i < 3; i++) {
        size += v[i] < 0 ? -v[i] : v[i];
    }
    if (!(size > 0 && size <= DBL_MAX)) {
        return false;
    }
    const double scaled[3] = {v[0] / size, v[1] / size, v[2] / size};
    const double length = m4x_f4_first(m4x_f4_sqrt(m4x_f4_splat((float)dot(scaled, scaled))));
    for (size_t i = 0; i < 3; i++) {
        out[i] = (float)(sign * scaled[i] / length);
    }
    return true;
}

static void skin_direction(const m4x_skin_job *job, vertex_attribute kind, size_t vertex) {
    const m4x_vertex_output *const out = job->out + kind;
    float *const direction = (float *)((uint8_t *)out->data + vertex * out->stride);
    const double bound[3] = {direction[0], direction[1], direction[2]};
    double m[3][3] = {{0}}, cofactors[3][3], skinned[3];
    blend(m, job, vertex);
    for (size_t i = 0; i < 3; i++) {
        cross(cofactors[i], m[(i + 1) % 3], m[(i + 2) % 3]);
        skinned[i] = dot(kind == NORMALS ? cofactors[i] : m[i], bound);
    }
    const bool mirrors = dot(m[0], cofactors[0]) < 0;
    const bool moved = normalize(direction, skinned, kind == NORMALS && mirrors ? -1 : 1);
    if (moved && kind == TANGENTS && mirrors) {
        direction[3] = -direction[3];
    }
}

void m4x_skin_directions_slow(const m4x_skin_job *job, vertex_attribute kind, size_t first,
                              uint32_t vertices) {
    for (size_t vertex = first; vertices != 0; vertex++, vertices >>= 1) {
        if (vertices & 1) {
            skin_direction(job, kind, vertex);
        }
    }
}
