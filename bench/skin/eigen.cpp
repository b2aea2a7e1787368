#include "skin.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Dense>

using Eigen::Matrix4f;
using Eigen::Vector3f;
using Eigen::Vector4f;

ALWAYS_INLINE void blend(Matrix4f *m, palettes *palette, const uint16_t *joints,
                         const float *weights, int influences) {
    const Matrix4f *const matrices = (const Matrix4f *)palette->columns;
    const float scale = weight_scale(weights, influences);
    *m = matrices[joints[0]] * (weights[0] * scale);
#pragma GCC unroll 8
    for (int k = 1; k < influences; k++) {
        *m += matrices[joints[k]] * (weights[k] * scale);
    }
}

ALWAYS_INLINE Vector4f times_direction(const Matrix4f &m, const float *v) {
    return m.col(0) * v[0] + m.col(1) * v[1] + m.col(2) * v[2];
}

ALWAYS_INLINE void skin_position(float *out, const Matrix4f *m, const float *p) {
    *(Vector3f *)out = (times_direction(*m, p) + m->col(3)).eval().head<3>();
}

ALWAYS_INLINE float handedness(const Matrix4f &m) {
    return std::copysign(1.0f, m.col(0).dot(Vector4f(m.col(1)).cross3(Vector4f(m.col(2)))));
}

ALWAYS_INLINE void skin_normal(float *out, const Matrix4f *m, const float *n) {
    const Vector4f x = m->col(0), y = m->col(1), z = m->col(2);
    const Vector4f v = y.cross3(z) * n[0] + x.cross3(Vector4f(y * n[2] - z * n[1]));
    *(Vector3f *)out = (v * (handedness(*m) / v.norm())).eval().head<3>();
}

ALWAYS_INLINE void skin_tangent(float *out, const Matrix4f *m, const float *t) {
    const Vector4f v = times_direction(*m, t);
    *(Vector3f *)out = (v * (1 / v.norm())).eval().head<3>();
    out[3] = t[3] * handedness(*m);
}

using Affine = Eigen::Transform<float, 3, Eigen::AffineCompact, Eigen::RowMajor>;

PALETTE_ENTRY(Affine, *out = *a * *b)
SKIN_ENTRIES(Matrix4f)
