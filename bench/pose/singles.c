#include "blends.h"

#include <mat4x/mat4x.h>

CHAINED_BLEND(quat_slerp, m4x_quat, *out = m4x_quat_slerp(*a, *b, t))
CHAINED_BLEND(quat_nlerp, m4x_quat, *out = m4x_quat_nlerp(*a, *b, t))
BLEND(trs_blend, m4x_trs, *out = m4x_trs_blend(*a, *b, t))
BLEND(trs_add, m4x_trs, *out = m4x_trs_add(*a, *b, t))
PAIRWISE(trs_difference, m4x_trs, m4x_trs, m4x_trs, *out = m4x_trs_difference(*a, *b))
