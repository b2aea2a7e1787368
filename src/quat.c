/* The functions of mat4x/quat.h that work in double precision, where the product of two floats is
 * exact and that of four cannot overflow. */
#include "angles.h"

#include <mat4x/quat.h>
#include <mat4x/transform.h>

typedef struct dquat {
    double x, y, z, w;
} dquat;

M4X_FORCE_INLINE dquat widen(m4x_quat q) { return (dquat){q.x, q.y, q.z, q.w}; }

M4X_FORCE_INLINE dquat widen_vector(m4x_vec3 v) { return (dquat){v.x, v.y, v.z, 0}; }

M4X_FORCE_INLINE m4x_quat narrow(dquat q) {
    return (m4x_quat){(float)q.x, (float)q.y, (float)q.z, (float)q.w};
}

M4X_FORCE_INLINE m4x_vec3 narrow_vector(dquat q) {
    return (m4x_vec3){(float)q.x, (float)q.y, (float)q.z};
}

M4X_FORCE_INLINE dquat scale(dquat q, double k) {
    return (dquat){q.x * k, q.y * k, q.z * k, q.w * k};
}

M4X_FORCE_INLINE dquat add(dquat a, dquat b) {
    return (dquat){a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

M4X_FORCE_INLINE double dot(dquat a, dquat b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

M4X_FORCE_INLINE dquat cross(dquat a, dquat b) {
    return (dquat){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x, 0};
}

M4X_FORCE_INLINE double length(dquat q) { return square_root(dot(q, q)); }

M4X_FORCE_INLINE dquat identity_if_zero(dquat q) {
    return dot(q, q) == 0 ? (dquat){0, 0, 0, 1} : q;
}

M4X_FORCE_INLINE dquat normalize(dquat q) {
    q = identity_if_zero(q);
    return scale(q, 1 / length(q));
}

m4x_quat m4x_quat_normalize_slow(m4x_quat q) { return narrow(normalize(widen(q))); }

m4x_quat m4x_quat_inverse_slow(m4x_quat q) {
    const dquat conjugate = identity_if_zero(widen(m4x_quat_conjugate(q)));
    return narrow(scale(conjugate, 1 / dot(conjugate, conjugate)));
}

m4x_quat m4x_quat_slerp_slow(m4x_quat a, m4x_quat b, float t) {
    const dquat from = normalize(widen(a)), to = normalize(widen(b));
    const double cosine = dot(from, to), nearer = cosine < 0 ? -1 : 1;
    const dquat sideways = scale(add(to, scale(from, -cosine)), nearer);
    const double sine = length(sideways);
    /* Below this, `sideways` is only rounding, and has no direction that a huge t could follow. */
    if (sine < 0x1p-48) {
        return narrow(from);
    }
    const float modest_t = m4x_f1_min(FLT_MAX / 2, m4x_f1_max(-FLT_MAX / 2, t));
    const reduced_angle angle = reduce_angle(modest_t * angle_of(sine, cosine * nearer));
    return narrow(normalize(
        add(scale(from, reduced_cosine(angle)), scale(sideways, reduced_sine(angle) / sine))));
}

m4x_quat m4x_quat_between_slow(float from_x, float from_y, float from_z, float to_x, float to_y,
                               float to_z) {
    const m4x_vec3 from = {from_x, from_y, from_z}, to = {to_x, to_y, to_z};
    const dquat a = widen_vector(from), b = widen_vector(to);
    const double lengths = square_root(dot(a, a) * dot(b, b)), along = dot(a, b);
    dquat q = cross(a, b);
    const double across_square = dot(q, q);
    if (along < 0 && across_square == 0) {
        return narrow(widen_vector(m4x_vec3_perpendicular(from)));
    }
    /* Both forms are lengths + along, but the first does not cancel near a half turn. */
    q.w = along < 0 ? across_square / (lengths - along) : lengths + along;
    return narrow(normalize(q));
}

m4x_quat m4x_quat_look_slow(m4x_vec3 forward, m4x_vec3 up) {
    const dquat ahead = widen_vector(forward), right = cross(ahead, widen_vector(up));
    if (dot(right, right) == 0) {
        return m4x_quat_between_slow(0, 0, -1, forward.x, forward.y, forward.z);
    }
    const dquat x = normalize(right), z = scale(normalize(ahead), -1);
    return m4x_quat_from_unit_axes(narrow_vector(x), narrow_vector(cross(z, x)), narrow_vector(z));
}

m4x_quat m4x_quat_from_mat4_slow(const m4x_mat4 *m) {
    m4x_trs parts;
    m4x_mat4_decompose(&parts, *m);
    return parts.rotation;
}

float m4x_quat_angle(m4x_quat a, m4x_quat b) {
    const dquat p = widen(a), q = widen(b), across = cross(q, p);
    /* The vector part of conjugate(p) * q. */
    const dquat axis = {(p.w * q.x - q.w * p.x) + across.x, (p.w * q.y - q.w * p.y) + across.y,
                        (p.w * q.z - q.w * p.z) + across.z, 0};
    return (float)(2 * angle_of(length(axis), magnitude(dot(p, q))));
}

float m4x_quat_to_axis_angle(m4x_vec3 *axis, m4x_quat q) {
    const dquat vector = {q.x, q.y, q.z, 0};
    const double sine = length(vector);
    if (sine == 0) {
        *axis = (m4x_vec3){1, 0, 0};
        return 0;
    }
    *axis = narrow_vector(scale(vector, m4x_f1_flip_sign(1, q.w) / sine));
    return (float)(2 * acute_angle_of(dot(vector, vector), m4x_f1_abs(q.w)));
}

float m4x_vec3_angle(m4x_vec3 a, m4x_vec3 b) {
    const dquat p = widen_vector(a), q = widen_vector(b);
    return (float)angle_of(length(cross(p, q)), dot(p, q) + 0.0); /* -0 would give pi */
}
