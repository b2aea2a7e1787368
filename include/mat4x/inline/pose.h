/* The single values of pose.h. */
#ifndef M4X_INLINE_POSE_H
#define M4X_INLINE_POSE_H

#include "../pose.h"

M4X_INLINE m4x_trs m4x_trs_blend(m4x_trs a, m4x_trs b, float t) {
    const m4x_trs result = {m4x_vec3_lerp(a.translation, b.translation, t),
                            m4x_quat_nlerp(a.rotation, b.rotation, t),
                            m4x_vec3_lerp(a.scale, b.scale, t)};
    return result;
}

M4X_INLINE m4x_trs m4x_trs_add(m4x_trs base, m4x_trs layer, float weight) {
    const float rest = m4x_f1_sub(1, weight);
    const m4x_vec3 rests = {rest, rest, rest};
    const m4x_trs result = {
        m4x_vec3_add_scaled(base.translation, layer.translation, weight),
        m4x_quat_mul(base.rotation, m4x_quat_nlerp(m4x_quat_identity(), layer.rotation, weight)),
        m4x_vec3_mul(base.scale, m4x_vec3_add_scaled(rests, layer.scale, weight))};
    return result;
}

M4X_INLINE m4x_trs m4x_trs_difference(m4x_trs pose, m4x_trs reference) {
    const m4x_f4 one = m4x_f4_splat(1);
    const m4x_f4 from = m4x_f4_set(reference.scale.x, reference.scale.y, reference.scale.z, 1);
    const m4x_f4 to = m4x_f4_set(pose.scale.x, pose.scale.y, pose.scale.z, 1);
    const m4x_m4 is_zero = m4x_f4_equal(from, m4x_f4_splat(0));
    const m4x_trs result = {m4x_vec3_sub(pose.translation, reference.translation),
                            m4x_quat_mul(m4x_quat_conjugate(reference.rotation), pose.rotation),
                            m4x_f4_to_vec3(m4x_f4_div(m4x_f4_select(is_zero, one, to),
                                                      m4x_f4_select(is_zero, one, from)))};
    return result;
}

#endif
