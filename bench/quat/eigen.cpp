#include "../harness/entry.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Geometry>

#include <cfloat>

using Eigen::AngleAxisf;
using Eigen::Matrix4f;
using Eigen::Quaternionf;
using Eigen::Vector3f;
using Eigen::Vector4f;

static inline bool is_near(const Vector4f &a, const Vector4f &b) {
    return ((a - b).array().abs() <= FLT_EPSILON).all();
}

PAIRWISE(quat_mul, Quaternionf, Quaternionf, Quaternionf, *out = *a * *b)
UNARY(quat_conjugate, Quaternionf, Quaternionf, *out = a->conjugate())
UNARY(quat_inverse, Quaternionf, Quaternionf, *out = a->inverse())
PAIRWISE(quat_dot, float, Quaternionf, Quaternionf, *out = a->dot(*b))
UNARY(quat_normalize, Quaternionf, Quaternionf, *out = a->normalized())
PAIRWISE(quat_equal, int, Vector4f, Vector4f, *out = is_near(*a, *b) || is_near(*a, -*b))
PAIRWISE(quat_angle, float, Quaternionf, Quaternionf, *out = a->angularDistance(*b))
PAIRWISE(quat_rotate, Vector3f, Quaternionf, Vector3f, *out = *a * *b)
PAIRWISE(quat_from_axis, Quaternionf, Vector3f, float, *out = AngleAxisf(*b, *a))
UNARY(quat_to_axis, Vector4f, Quaternionf, const AngleAxisf turn(*a); out->head<3>() = turn.axis();
      out->w() = turn.angle())
UNARY(quat_to_mat4, Matrix4f, Quaternionf, *out = Eigen::Isometry3f(*a).matrix())
UNARY(quat_from_rigid, Quaternionf, Matrix4f, *out = Quaternionf(a->topLeftCorner<3, 3>()))

CHAIN(quat_mul_chain_a, a, Quaternionf, b, Quaternionf, *out = *a * *b)
CHAIN(quat_mul_chain_b, b, Quaternionf, a, Quaternionf, *out = *a * *b)
CHAIN(quat_inverse_chain, a, Quaternionf, b, Quaternionf, *out = a->inverse())
CHAIN(quat_normalize_chain, a, Quaternionf, b, Quaternionf, *out = a->normalized())
CHAIN(quat_rotate_chain, b, Vector3f, a, Quaternionf, *out = *a * *b)
