#include "../harness/entry.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Dense>

using Eigen::Matrix4d;
using Eigen::Matrix4f;
using Eigen::Vector3d;
using Eigen::Vector3f;
using Eigen::Vector4d;
using Rows = Eigen::Matrix<float, 3, 4, Eigen::RowMajor>;

static inline Vector4d with_w(const Vector3d &v, double w) { return {v.x(), v.y(), v.z(), w}; }

static inline void narrow(Matrix4f &out, const Matrix4d &m, const Vector3d &origin) {
    out.leftCols<3>() = m.leftCols<3>().cast<float>();
    out.col(3) = (m.col(3) - with_w(origin, 0)).cast<float>();
}

PAIRWISE(dvec3_add, Vector3d, Vector3d, Vector3d, *out = *a + *b)
PAIRWISE(dvec3_sub, Vector3d, Vector3d, Vector3d, *out = *a - *b)
UNARY(dvec3_scale, Vector3d, Vector3d, *out = *a * 0.3)
PAIRWISE(dvec3_lerp, Vector3d, Vector3d, Vector3d, *out = *a + (*b - *a) * 0.3)
PAIRWISE(dvec3_dot, double, Vector3d, Vector3d, *out = a->dot(*b))
UNARY(dvec3_length, double, Vector3d, *out = a->norm())
PAIRWISE(dvec3_distance, double, Vector3d, Vector3d, *out = (*a - *b).norm())
MANY_WITH_ONE(dvec3_relative, Vector3f, Vector3d, Vector3d, *out = (*a - *b).cast<float>())
UNARY(dvec3_widen, Vector3d, Vector3f, *out = a->cast<double>())

PAIRWISE(dmat4_mul, Matrix4d, Matrix4d, Matrix4d, out->noalias() = *a * *b)
ONE_WITH_MANY(dmat4_point, Vector3d, Matrix4d, Vector3d,
              *out = (*a * with_w(*b, 1)).eval().head<3>())
ONE_WITH_MANY(dmat4_direction, Vector3d, Matrix4d, Vector3d,
              *out = (a->leftCols<3>() * *b).eval().head<3>())
UNARY(dmat4_inverse, Matrix4d, Matrix4d, *out = a->inverse())
UNARY(dmat4_widen, Matrix4d, Matrix4f, *out = a->cast<double>())
UNARY(dmat4_narrow, Matrix4f, Matrix4d, *out = a->cast<float>())
MANY_WITH_ONE(dmat4_from_relative, Matrix4d, Matrix4f, Vector3d, *out = a->cast<double>();
              out->col(3) += with_w(*b, 0))
MANY_WITH_ONE(dmat4_relative, Matrix4f, Matrix4d, Vector3d, narrow(*out, *a, *b))
MANY_WITH_ONE(dmat4_relative_affine, Rows, Matrix4d, Vector3d, Matrix4f m; narrow(m, *a, *b);
              *out = m.topRows<3>())

CHAIN(dmat4_mul_chain_a, a, Matrix4d, b, Matrix4d, *out = *a * *b)
CHAIN(dmat4_mul_chain_b, b, Matrix4d, a, Matrix4d, *out = *a * *b)
CHAIN(dmat4_point_chain, b, Vector3d, a, Matrix4d, *out = (*a * with_w(*b, 1)).eval().head<3>())
CHAIN(dmat4_inverse_chain, a, Matrix4d, b, Matrix4d, *out = a->inverse().eval())
