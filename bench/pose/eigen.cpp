#include "blends.h"

#define EIGEN_MAX_STATIC_ALIGN_BYTES 16 /* as malloc gives */
#include <Eigen/Geometry>

CHAINED_BLEND(quat_slerp, Eigen::Quaternionf, *out = a->slerp(t, *b))
