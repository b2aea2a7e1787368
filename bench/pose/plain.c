/* The obvious C, for the compiler to vectorise. */
#include "blends.h"

#include <math.h>

#define INLINE __attribute__((always_inline)) static inline

typedef float quat[4];

typedef struct joint {
    float translation[3], rotation[4], scale[3];
} joint;

INLINE float dot(const quat a, const quat b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

INLINE void weigh(quat out, const quat a, float a_weight, const quat b, float b_weight) {
    for (int i = 0; i < 4; i++) {
        out[i] = a[i] * a_weight + b[i] * b_weight;
    }
}

INLINE void slerp(quat out, const quat a, const quat b, float t) {
    const float cosine = dot(a, b), angle = acosf(fminf(fabsf(cosine), 0.999999f)),
                sine = sinf(angle);
    weigh(out, a, sinf((1 - t) * angle) / sine, b, copysignf(sinf(t * angle) / sine, cosine));
}

INLINE void nlerp(quat out, const quat a, const quat b, float t) {
    quat sum;
    weigh(sum, a, 1 - t, b, copysignf(t, dot(a, b)));
    const float to_unit = 1 / sqrtf(dot(sum, sum));
    for (int i = 0; i < 4; i++) {
        out[i] = sum[i] * to_unit;
    }
}

INLINE void blend(joint *out, const joint *a, const joint *b, float t) {
    nlerp(out->rotation, a->rotation, b->rotation, t);
    for (int i = 0; i < 3; i++) {
        out->translation[i] = a->translation[i] + (b->translation[i] - a->translation[i]) * t;
        out->scale[i] = a->scale[i] + (b->scale[i] - a->scale[i]) * t;
    }
}

INLINE void add(joint *out, const joint *base, const joint *layer, float t) {
    const float *const p = base->rotation;
    quat q;
    nlerp(q, (quat){0, 0, 0, 1}, layer->rotation, t);
    out->rotation[3] = p[3] * q[3] - p[0] * q[0] - p[1] * q[1] - p[2] * q[2];
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3, last = (i + 2) % 3;
        out->translation[i] = base->translation[i] + layer->translation[i] * t;
        out->rotation[i] = p[3] * q[i] + p[i] * q[3] + p[next] * q[last] - p[last] * q[next];
        out->scale[i] = base->scale[i] * (1 - t + layer->scale[i] * t);
    }
}

BLEND(quat_slerp, quat, slerp(*out, *a, *b, t))
BLEND(quat_nlerp, quat, nlerp(*out, *a, *b, t))
BLEND(trs_blend, joint, blend(out, a, b, t))
BLEND(trs_add, joint, add(out, a, b, t))
