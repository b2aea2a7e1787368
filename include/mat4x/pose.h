/** @file
 * Blending rotations and transforms, for animation.
 *
 * An array call does to `count` elements what its single-value function does to one, with the same
 * error bound. It takes one weight for all of them, or one for each if its name ends in `_each`.
 * An output may be the very array of an input of its type, but must not overlap one in any other
 * way. Pointers may be null when `count` is 0. */
#ifndef M4X_POSE_H
#define M4X_POSE_H

#include "quat.h"

M4X_BEGIN_C

/** From `a` at t = 0 to `b` at t = 1: m4x_vec3_lerp() of the translations and of the scales, and
 * m4x_quat_nlerp() of the rotations, with their error bounds. */
M4X_INLINE m4x_trs m4x_trs_blend(m4x_trs a, m4x_trs b, float t);

/** `base` with `weight` times an additive layer: translations add, scales multiply, and the layer's
 * rotation comes first, in the joint's own axes. The layer is weighted as m4x_trs_blend() from the
 * identity does. Error: that of the blend, and then of one sum or product. */
M4X_INLINE m4x_trs m4x_trs_add(m4x_trs base, m4x_trs layer, float weight);

/** The additive layer with which m4x_trs_add() turns `reference` into `pose` at weight 1. Where the
 * reference has a scale of 0, the layer has 1. Error: that of one difference, product or quotient.
 */
M4X_INLINE m4x_trs m4x_trs_difference(m4x_trs pose, m4x_trs reference);

/** `out[i] = m4x_quat_slerp(a[i], b[i], t)`. */
M4X_API void m4x_quat_slerp_array(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, float t,
                                  size_t count);

/** `out[i] = m4x_quat_slerp(a[i], b[i], t[i])`. */
M4X_API void m4x_quat_slerp_array_each(m4x_quat *out, const m4x_quat *a, const m4x_quat *b,
                                       const float *t, size_t count);

/** `out[i] = m4x_quat_nlerp(a[i], b[i], t)`. */
M4X_API void m4x_quat_nlerp_array(m4x_quat *out, const m4x_quat *a, const m4x_quat *b, float t,
                                  size_t count);

/** `out[i] = m4x_quat_nlerp(a[i], b[i], t[i])`. */
M4X_API void m4x_quat_nlerp_array_each(m4x_quat *out, const m4x_quat *a, const m4x_quat *b,
                                       const float *t, size_t count);

/** `out[i] = m4x_trs_blend(a[i], b[i], t)`, such as a cross-fade of two poses. */
M4X_API void m4x_trs_blend_array(m4x_trs *out, const m4x_trs *a, const m4x_trs *b, float t,
                                 size_t count);

/** `out[i] = m4x_trs_blend(a[i], b[i], t[i])`, such as between keyframes or under a body mask. */
M4X_API void m4x_trs_blend_array_each(m4x_trs *out, const m4x_trs *a, const m4x_trs *b,
                                      const float *t, size_t count);

/** `out[i] = m4x_trs_add(base[i], layer[i], weight)`. */
M4X_API void m4x_trs_add_array(m4x_trs *out, const m4x_trs *base, const m4x_trs *layer,
                               float weight, size_t count);

/** `out[i] = m4x_trs_add(base[i], layer[i], weights[i])`. */
M4X_API void m4x_trs_add_array_each(m4x_trs *out, const m4x_trs *base, const m4x_trs *layer,
                                    const float *weights, size_t count);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/pose.h"
#endif

#endif
