#include "../harness/entry.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Dense>

using Eigen::Matrix4f;
using Eigen::Vector3f;
using Eigen::Vector4f;

PAIRWISE(mul, Matrix4f, Matrix4f, Matrix4f, out->noalias() = *a * *b)
ONE_WITH_MANY(premul, Matrix4f, Matrix4f, Matrix4f, out->noalias() = *a * *b)
MANY_WITH_ONE(postmul, Matrix4f, Matrix4f, Matrix4f, out->noalias() = *a * *b)
PAIRWISE(mul_transposed, Matrix4f, Matrix4f, Matrix4f, out->noalias() = *a * b->transpose())
UNARY(transpose, Matrix4f, Matrix4f, *out = a->transpose())
UNARY(determinant, float, Matrix4f, *out = a->determinant())
UNARY(inverse, Matrix4f, Matrix4f, *out = a->inverse())
UNARY(inverse_unchecked, Matrix4f, Matrix4f, *out = a->inverse())
ONE_WITH_MANY(vec4, Vector4f, Matrix4f, Vector4f, out->noalias() = *a * *b)
ONE_WITH_MANY(point, Vector3f, Matrix4f, Vector3f,
              *out = (*a * Vector4f(b->x(), b->y(), b->z(), 1)).eval().head<3>())
ONE_WITH_MANY(direction, Vector3f, Matrix4f, Vector3f,
              *out = (a->leftCols<3>() * *b).eval().head<3>())
ONE_WITH_MANY(project, Vector3f, Matrix4f, Vector3f,
              const Vector4f clip = *a * Vector4f(b->x(), b->y(), b->z(), 1);
              *out = (clip / clip.w()).eval().head<3>())

CHAIN(mul_chain_a, a, Matrix4f, b, Matrix4f, *out = *a * *b)
CHAIN(mul_chain_b, b, Matrix4f, a, Matrix4f, *out = *a * *b)
CHAIN(inverse_chain, a, Matrix4f, b, Matrix4f, *out = a->inverse().eval())
CHAIN(vec4_chain, b, Vector4f, a, Matrix4f, *out = *a * *b)
CHAIN(point_chain, b, Vector3f, a, Matrix4f,
      *out = (*a * Vector4f(b->x(), b->y(), b->z(), 1)).eval().head<3>())

IN_PLACE(premul_in_place, Matrix4f, Matrix4f, *out = *a * *out)
IN_PLACE(inverse_in_place, Matrix4f, Matrix4f, *out = out->inverse().eval())
IN_PLACE(point_in_place, Vector3f, Matrix4f,
         *out = (*a * Vector4f(out->x(), out->y(), out->z(), 1)).eval().head<3>())
