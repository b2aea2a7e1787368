/* m4x_quat_to_euler(). Every order is XYZ with the axes renamed, and with the last one
 * reversed where renaming alone would mirror them. */
#include "angles.h"

#include <mat4x/quat.h>

typedef struct euler_axes {
    uint8_t first, middle, last;
    int8_t last_sign;
    uint8_t place_of_x, place_of_y, place_of_z; /* scattering instead would stall the return */
} euler_axes;

static euler_axes axes_of(m4x_euler_order order) {
    static const euler_axes orders[] = {
        [M4X_EULER_XYZ] = {0, 1, 2, 1, 0, 1, 2},  [M4X_EULER_XZY] = {0, 2, 1, -1, 0, 2, 1},
        [M4X_EULER_YXZ] = {1, 0, 2, -1, 1, 0, 2}, [M4X_EULER_YZX] = {1, 2, 0, 1, 2, 0, 1},
        [M4X_EULER_ZXY] = {2, 0, 1, 1, 1, 2, 0},  [M4X_EULER_ZYX] = {2, 1, 0, -1, 2, 1, 0}};
    return orders[m4x_known_order(order)];
}

/* A complex number. */
typedef struct phasor {
    double cosine, sine;
} phasor;

M4X_FORCE_INLINE double square_of(phasor p) { return p.cosine * p.cosine + p.sine * p.sine; }

M4X_FORCE_INLINE double sum_of_angles(phasor a, phasor b) {
    return angle_of(a.sine * b.cosine + a.cosine * b.sine, a.cosine * b.cosine - a.sine * b.sine);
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
    const phasor reversed = {difference.cosine, -difference.sine};
    const float angles[3] = {
        (float)sum_of_angles(sum, difference),
        (float)angle_of(2 * (w * y + x * z), square_root(sum_square * difference_square)),
        (float)(sum_of_angles(sum, reversed) * axes.last_sign)};
    return (m4x_vec3){angles[axes.place_of_x], angles[axes.place_of_y], angles[axes.place_of_z]};
}
