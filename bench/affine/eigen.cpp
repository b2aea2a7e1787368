#include "loops.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Geometry>

using Eigen::Vector3f;
using affine = Eigen::Transform<float, 3, Eigen::AffineCompact, Eigen::RowMajor>;

__attribute__((always_inline)) static inline void compose(affine *out, const trs *t) {
    out->linear() =
        Eigen::Quaternionf(t->rotation).toRotationMatrix() * Vector3f(t->scale).asDiagonal();
    out->translation() = Vector3f(t->translation);
}

PAIRWISE(affine_mul, affine, affine, affine, *out = *a * *b)
ONE_WITH_MANY(affine_premul, affine, affine, affine, *out = *a * *b)
UNARY(affine_inverse, affine, affine, *out = a->inverse())
UNARY(affine_inverse_unchecked, affine, affine, *out = a->inverse())
UNARY(affine_from_trs, affine, trs, compose(out, a))
ONE_WITH_MANY(affine_point, Vector3f, affine, Vector3f, *out = *a * *b)
ONE_WITH_MANY(affine_direction, Vector3f, affine, Vector3f, out->noalias() = a->linear() * *b)
HIERARCHY(affine, trs, affine local; compose(&local, b); *out = *a * local)
