/** @file
 * Rotations as quaternions. A positive angle turns X towards Y about Z.
 *
 * An argument must have unit length unless its function says otherwise. Error bounds are for each
 * component, and u is 2^-24; docs/rotations.md has the rest. */
#ifndef M4X_QUAT_H
#define M4X_QUAT_H

#include "types.h"

M4X_BEGIN_C

/** The order of three rotations in a product: M4X_EULER_XYZ is `Rx * Ry * Rz`. It turns a body
 * about its own X, Y and Z in that order, or about the world's Z, Y and X. Any other value is taken
 * as M4X_EULER_XYZ. */
typedef enum m4x_euler_order {
    M4X_EULER_XYZ, /**< `Rx * Ry * Rz` */
    M4X_EULER_XZY, /**< `Rx * Rz * Ry` */
    M4X_EULER_YXZ, /**< `Ry * Rx * Rz`: yaw, pitch and roll where Y is up. */
    M4X_EULER_YZX, /**< `Ry * Rz * Rx` */
    M4X_EULER_ZXY, /**< `Rz * Rx * Ry` */
    M4X_EULER_ZYX  /**< `Rz * Ry * Rx`: yaw, pitch and roll where Z is up and X is forward. */
} m4x_euler_order;

/** No rotation: (0, 0, 0, 1). */
M4X_INLINE m4x_quat m4x_quat_identity(void);

/** `a * b`, which applies `b` first, for any lengths. Error: 3u length(a) length(b). */
M4X_INLINE m4x_quat m4x_quat_mul(m4x_quat a, m4x_quat b);

/** (-x, -y, -z, w), which is the inverse of a unit quaternion. Exact. */
M4X_INLINE m4x_quat m4x_quat_conjugate(m4x_quat q);

/** The inverse of `q`, of any length. Zero gives the identity. Relative error: 4u. */
M4X_INLINE m4x_quat m4x_quat_inverse(m4x_quat q);

/** The dot product, for any lengths. Error: 3u length(a) length(b). */
M4X_INLINE float m4x_quat_dot(m4x_quat a, m4x_quat b);

/** `q`, of any length, at unit length. Zero gives the identity. Relative error: 4u. */
M4X_INLINE m4x_quat m4x_quat_normalize(m4x_quat q);

/** Whether each component of `a` is within `tolerance` of `b`, or each of `-b`, which is the same
 * rotation. */
M4X_INLINE bool m4x_quat_approx_equal(m4x_quat a, m4x_quat b, float tolerance);

/** The angle from 0 to pi of the rotation from `a` to `b`, which may have any length; 0 if one is
 * zero. Error: 2u times the result, plus 1e-15. */
M4X_API float m4x_quat_angle(m4x_quat a, m4x_quat b);

/** `v` rotated by `q`. Error: 12u length(v). */
M4X_INLINE m4x_vec3 m4x_quat_rotate(m4x_quat q, m4x_vec3 v);

/** The straight blend from `a` to the nearer of `b` and `-b`, at unit length. It follows the arc of
 * m4x_quat_slerp() at an uneven speed. The inputs need only be roughly of unit length, and a blend
 * of zeros gives the identity. Error: 8u for `t` from 0 to 1, times `|t| + |1 - t|` outside. */
M4X_INLINE m4x_quat m4x_quat_nlerp(m4x_quat a, m4x_quat b, float t);

/** The rotation a share `t` of the shorter way from `a` to `b`, at constant speed and unit length.
 * A `t` outside 0..1 carries on along the same circle. The inputs may have any length, and zero
 * counts as the identity. Error: 1e-6 at every angle for `|t|` up to 100, and 1e-7 |t| beyond.
 *
 * Extrapolation, and lengths more than 0.2% from 1, take a slower path. */
M4X_INLINE m4x_quat m4x_quat_slerp(m4x_quat a, m4x_quat b, float t);

/** The shortest rotation that turns the direction `from` into `to`; both may have any length.
 * Opposite directions give a half turn about m4x_vec3_perpendicular(from), and a zero vector gives
 * the identity. Error: 1e-6 at every angle. */
M4X_INLINE m4x_quat m4x_quat_between(m4x_vec3 from, m4x_vec3 to);

/** The rotation that turns -Z to `forward`, and +Y as close to `up` as that allows; both may have
 * any length. If `up` is zero or parallel to `forward`, it is the shortest rotation from -Z to
 * `forward`. A zero `forward` gives the identity. Error: 1e-6. */
M4X_INLINE m4x_quat m4x_quat_look(m4x_vec3 forward, m4x_vec3 up);

/** The rotation by `angle` about `axis`, of any length. A zero axis gives the identity.
 * Error: 6u. */
M4X_INLINE m4x_quat m4x_quat_from_axis_angle(m4x_vec3 axis, float angle);

/** Writes the unit axis of `q`, of any length, to `*axis` and returns its angle, from 0 to pi. With
 * no rotation, the axis is +X. Relative error: 2u. */
M4X_API float m4x_quat_to_axis_angle(m4x_vec3 *axis, m4x_quat q);

/** The product of rotations by `angles.x` about X, `angles.y` about Y and `angles.z` about Z.
 * Error: 8u. */
M4X_INLINE m4x_quat m4x_quat_from_euler(m4x_vec3 angles, m4x_euler_order order);

/** Angles from which m4x_quat_from_euler() rebuilds `q`, of any length, within 1e-6. That of the
 * order's middle axis is from -pi/2 to pi/2, and the others from -pi to pi. At gimbal lock, that of
 * its last axis is 0. */
M4X_API m4x_vec3 m4x_quat_to_euler(m4x_quat q, m4x_euler_order order);

/** The matrix of the rotation `q`. Error: 8u. */
M4X_INLINE m4x_mat4 m4x_mat4_from_quat(m4x_quat q);

/** The rotation of `m`, at unit length, whatever its translation and the scale of each axis.
 * Under zero scale, a mirror or shear it is that of m4x_mat4_decompose(), on a slower path; shear
 * of less than a third of a degree is not noticed. Error, for positive scales: 8u. */
M4X_INLINE m4x_quat m4x_quat_from_mat4(m4x_mat4 m);

/** The rotation of a matrix that is known to have no scale, mirror or shear. With those, the result
 * is finite but wrong. Error: 4u. */
M4X_INLINE m4x_quat m4x_quat_from_mat4_unchecked(m4x_mat4 m);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/quat.h"
#include "inline/quat_blend.h"
#include "inline/quat_convert.h"
#endif

#endif
