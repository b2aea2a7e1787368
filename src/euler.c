/* Euler angles for mat4x/quat.h. Every order is XYZ with the axes renamed, and with the last one
 * reversed where renaming alone would mirror them. */
#include "angles.h"

#include <mat4x/quat.h>

typedef struct euler_axes {
    uint8_t first, middle, last;
    int8_t last_sign;
} euler_axes;

static euler_axes axes_of(m4x_euler_order order) {
    static const euler_axes orders[] = {
        [M4X_EULER_XYZ] = {0, 1, 2, 1},  [M4X_EULER_XZY] = {0, 2, 1, -1},
        [M4X_EULER_YXZ] = {1, 0, 2, -1}, [M4X_EULER_YZX] = {1, 2, 0, 1},
        [M4X_EULER_ZXY] = {2, 0, 1, 1},  [M4X_EULER_ZYX] = {2, 1, 0, -1}};
    return orders[(unsigned)order <= M4X_EULER_ZYX ? order : M4X_EULER_XYZ];
}

/* A complex number. */
typedef struct phasor {
    double cosine, sine;
} phasor;

M4X_FORCE_INLINE phasor half_of(double angle) {
    const reduced_angle half = reduce_angle(angle / 2);
    return (phasor){reduced_cosine(half), reduced_sine(half)};
}

M4X_FORCE_INLINE double square_of(phasor p) { return p.cosine * p.cosine + p.sine * p.sine; }

M4X_FORCE_INLINE double sum_of_angles(phasor a, phasor b) {
    return angle_of(a.sine * b.cosine + a.cosine * b.sine, a.cosine * b.cosine - a.sine * b.sine);
}

m4x_quat m4x_quat_from_euler(m4x_vec3 angles, m4x_euler_order order) {
    const euler_axes axes = axes_of(order);
    const double by_axis[3] = {angles.x, angles.y, angles.z};
    const phasor a = half_of(by_axis[axes.first]), b = half_of(by_axis[axes.middle]);
    const phasor c = half_of(by_axis[axes.last] * axes.last_sign);
    const double x = a.sine * b.cosine, y = a.cosine * b.sine;
    const double z = a.sine * b.sine, w = a.cosine * b.cosine;
    float v[3];
    v[axes.first] = (float)(x * c.cosine + y * c.sine);
    v[axes.middle] = (float)(y * c.cosine - x * c.sine);
    v[axes.last] = (float)((z * c.cosine + w * c.sine) * axes.last_sign);
    return (m4x_quat){v[0], v[1], v[2], (float)(w * c.cosine - z * c.sine)};
}

/* Sums and differences of the components form two phasors, whose angles are half the sum and half
 * the difference of the outer angles. Towards gimbal lock one shrinks to nothing, and the noise in
 * its angle moves both outer angles in ways that cancel. */
m4x_vec3 m4x_quat_to_euler(m4x_quat q, m4x_euler_order order) {
    const double locked = 0x1p-44; /* a ratio of squares that rounding to float can explain */
    const euler_axes axes = axes_of(order);
    const double v[3] = {q.x, q.y, q.z};
    const double x = v[axes.first], y = v[axes.middle], z = v[axes.last] * axes.last_sign, w = q.w;
    phasor sum = {w + y, x + z}, difference = {w - y, x - z};
    const double sum_square = square_of(sum), difference_square = square_of(difference);
    if (difference_square <= locked * sum_square) {
        difference = sum;
    } else if (sum_square <= locked * difference_square) {
        sum = difference;
    }
    float angles[3];
    angles[axes.first] = (float)sum_of_angles(sum, difference);
    angles[axes.middle] =
        (float)angle_of(2 * (w * y + x * z), square_root(sum_square * difference_square));
    difference.sine = -difference.sine;
    angles[axes.last] = (float)(sum_of_angles(sum, difference) * axes.last_sign);
    return (m4x_vec3){angles[0], angles[1], angles[2]};
}
