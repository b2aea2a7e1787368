/* Quaternions to and from matrices, directions and axes, for quat.h. */
#ifndef M4X_INLINE_QUAT_CONVERT_H
#define M4X_INLINE_QUAT_CONVERT_H

#include "quat.h"
#include "series.h"

M4X_BEGIN_C
M4X_API M4X_RARE_AND_PURE m4x_quat m4x_quat_between_slow(float from_x, float from_y, float from_z,
                                                         float to_x, float to_y, float to_z);
M4X_API M4X_RARE_AND_PURE m4x_quat m4x_quat_look_slow(m4x_vec3 forward, m4x_vec3 up);
M4X_API m4x_quat m4x_quat_from_mat4_slow(const m4x_mat4 *m);
M4X_END_C

/* The images of the three axes, with 0 in the last lane. */
M4X_FORCE_INLINE void m4x_f4_quat_axes(m4x_f4 *axes, m4x_f4 q) {
    const m4x_f4 x = M4X_F4_LANE(q, 0), y = M4X_F4_LANE(q, 1), z = M4X_F4_LANE(q, 2);
    const m4x_f4 yxw = m4x_f4_mul(M4X_F4_SWIZZLE(q, 1, 0, 3, 2), m4x_f4_set(-2, 2, -2, 0));
    const m4x_f4 zwx = m4x_f4_mul(M4X_F4_SWIZZLE(q, 2, 3, 0, 1), m4x_f4_set(-2, 2, 2, 0));
    const m4x_f4 wzy = m4x_f4_mul(M4X_F4_SWIZZLE(q, 3, 2, 1, 0), m4x_f4_set(-2, -2, 2, 0));
    axes[0] = m4x_f4_madd(z, zwx, m4x_f4_madd(y, yxw, m4x_f4_set(1, 0, 0, 0)));
    axes[1] = m4x_f4_madd(z, wzy, m4x_f4_nmadd(x, yxw, m4x_f4_set(0, 1, 0, 0)));
    axes[2] = m4x_f4_nmadd(y, wzy, m4x_f4_nmadd(x, zwx, m4x_f4_set(0, 0, 1, 0)));
}

/* The rotation with these unit axes, times four times one of its components. That component is at
 * least 1/2 in size, so half turns lose nothing; `*four_squares` is four times its square. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_scaled_quat(float *four_squares, m4x_vec3 x, m4x_vec3 y,
                                           m4x_vec3 z) {
    if (z.z < 0) {
        const float rest = m4x_f1_sub(1, z.z), gap = m4x_f1_sub(x.x, y.y),
                    xy = m4x_f1_add(x.y, y.x);
        *four_squares = m4x_f1_add(rest, m4x_f1_abs(gap));
        return gap > 0 ? m4x_f4_set(*four_squares, xy, m4x_f1_add(z.x, x.z), m4x_f1_sub(y.z, z.y))
                       : m4x_f4_set(xy, *four_squares, m4x_f1_add(y.z, z.y), m4x_f1_sub(z.x, x.z));
    }
    const float rest = m4x_f1_add(1, z.z), sum = m4x_f1_add(x.x, y.y), zw = m4x_f1_sub(x.y, y.x);
    *four_squares = m4x_f1_add(rest, m4x_f1_abs(sum));
    return sum < 0 ? m4x_f4_set(m4x_f1_add(z.x, x.z), m4x_f1_add(y.z, z.y), *four_squares, zw)
                   : m4x_f4_set(m4x_f1_sub(y.z, z.y), m4x_f1_sub(z.x, x.z), zw, *four_squares);
}

M4X_FORCE_INLINE m4x_quat m4x_quat_from_unit_axes(m4x_vec3 x, m4x_vec3 y, m4x_vec3 z) {
    float four_squares;
    const m4x_f4 scaled = m4x_f4_scaled_quat(&four_squares, x, y, z);
    return m4x_f4_to_quat(
        m4x_f4_div(scaled, m4x_f4_splat(m4x_f1_sqrt(m4x_f1_mul(4, four_squares)))));
}

M4X_FORCE_INLINE m4x_vec3 m4x_axis_of(const m4x_mat4 *m, size_t column) {
    const m4x_vec3 axis = {m->m[4 * column], m->m[4 * column + 1], m->m[4 * column + 2]};
    return axis;
}

M4X_INLINE m4x_mat4 m4x_mat4_from_quat(m4x_quat q) {
    m4x_mat4 result;
    m4x_f4 columns[4];
    m4x_f4_quat_axes(columns, m4x_f4_from_quat(q));
    columns[3] = m4x_f4_set(0, 0, 0, 1);
    m4x_f4_store_columns(&result, columns);
    return result;
}

M4X_INLINE m4x_quat m4x_quat_from_mat4_unchecked(m4x_mat4 m) {
    return m4x_quat_from_unit_axes(m4x_axis_of(&m, 0), m4x_axis_of(&m, 1), m4x_axis_of(&m, 2));
}

/* The squared lengths of the first three columns, of which the third also fills the last lane. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_axis_squares(const m4x_f4 *columns) {
    const m4x_f4 low = m4x_f4_zip_low(columns[0], columns[1]),
                 high = m4x_f4_zip_high(columns[0], columns[1]);
    const m4x_f4 x = M4X_F4_SHUFFLE(low, columns[2], 0, 1, 0, 0),
                 y = M4X_F4_SHUFFLE(low, columns[2], 2, 3, 1, 1),
                 z = M4X_F4_SHUFFLE(high, columns[2], 0, 1, 2, 2);
    return m4x_f4_madd(z, z, m4x_f4_madd(y, y, m4x_f4_mul(x, x)));
}

M4X_INLINE m4x_quat m4x_quat_from_mat4(m4x_mat4 m) {
    const float least_volume = 0.99998474f; /* 1 - 2^-16 */
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &m);
    const m4x_f4 squares = m4x_f4_axis_squares(columns);
    if (M4X_LIKELY(
            m4x_m4_all(m4x_m4_and(m4x_f4_less(m4x_f4_splat(M4X_MIN_SAFE_SQUARE), squares),
                                  m4x_f4_less(squares, m4x_f4_splat(M4X_MAX_SAFE_SQUARE)))))) {
        const m4x_f4 to_unit = m4x_f4_div(m4x_f4_splat(1), m4x_f4_sqrt(squares));
        const m4x_vec3 x = m4x_f4_to_vec3(m4x_f4_mul(columns[0], M4X_F4_LANE(to_unit, 0)));
        const m4x_vec3 y = m4x_f4_to_vec3(m4x_f4_mul(columns[1], M4X_F4_LANE(to_unit, 1)));
        const m4x_vec3 z = m4x_f4_to_vec3(m4x_f4_mul(columns[2], M4X_F4_LANE(to_unit, 2)));
        if (M4X_LIKELY(m4x_vec3_dot(m4x_vec3_cross(x, y), z) > least_volume)) {
            float four_squares;
            const m4x_f4 q = m4x_f4_scaled_quat(&four_squares, x, y, z);
            return m4x_f4_to_quat(m4x_f4_div(q, m4x_f4_sqrt(m4x_f4_dot(q, q))));
        }
    }
    m4x_mat4 copy;
    m4x_f4_store_columns(&copy, columns);
    return m4x_quat_from_mat4_slow(&copy);
}

M4X_FORCE_INLINE size_t m4x_known_order(m4x_euler_order order) {
    return (size_t)order <= M4X_EULER_ZYX ? (size_t)order : 0;
}

/* The sine and cosine of half of each angle, in the first three lanes. */
M4X_FORCE_INLINE m4x_f4_sine_cosine m4x_f4_half_sincos(m4x_f4 angles) {
    const m4x_f4 halves = m4x_f4_mul(angles, m4x_f4_splat(0.5f));
    if (M4X_LIKELY(m4x_m4_all(m4x_f4_less(m4x_f4_abs(halves), m4x_f4_splat(3.2f))))) {
        return m4x_f4_small_sincos(halves);
    }
    const m4x_vec3 half = m4x_f4_to_vec3(halves);
    const m4x_sine_cosine x = m4x_sincos(half.x), y = m4x_sincos(half.y), z = m4x_sincos(half.z);
    const m4x_f4_sine_cosine result = {m4x_f4_set(x.sine, y.sine, z.sine, 0),
                                       m4x_f4_set(x.cosine, y.cosine, z.cosine, 1)};
    return result;
}

/* Each component has a term with one sine and a term with two, or for w none and three. The order
 * decides only the sign of the second. */
M4X_INLINE m4x_quat m4x_quat_from_euler(m4x_vec3 angles, m4x_euler_order order) {
    static const float signs[6][4] = {{1, -1, 1, -1}, {-1, -1, 1, 1}, {1, -1, -1, 1},
                                      {1, 1, -1, -1}, {-1, 1, 1, -1}, {-1, 1, -1, 1}};
    const m4x_f4_sine_cosine half = m4x_f4_half_sincos(m4x_f4_set(angles.x, angles.y, angles.z, 0));
    const m4x_f4 xy = m4x_f4_zip_low(half.sine, half.cosine),
                 z = m4x_f4_zip_high(half.sine, half.cosine);
    const m4x_f4 first = m4x_f4_mul(M4X_F4_SWIZZLE(xy, 0, 1, 1, 1), M4X_F4_SWIZZLE(xy, 3, 2, 3, 3));
    const m4x_f4 second =
        m4x_f4_mul(M4X_F4_SWIZZLE(xy, 1, 0, 0, 0), M4X_F4_SWIZZLE(xy, 2, 3, 2, 2));
    const m4x_f4 signed_z =
        m4x_f4_mul(M4X_F4_SWIZZLE(z, 0, 0, 1, 0), m4x_f4_load(signs[m4x_known_order(order)]));
    return m4x_f4_to_quat(
        m4x_f4_madd(second, signed_z, m4x_f4_mul(first, M4X_F4_SWIZZLE(z, 1, 1, 0, 1))));
}

M4X_INLINE m4x_quat m4x_quat_from_axis_angle(m4x_vec3 axis, float angle) {
    float square = m4x_vec3_dot(axis, axis);
    if (!M4X_LIKELY(m4x_is_safe_square(square))) {
        axis = m4x_vec3_from_vec4(m4x_normalize_slow(axis.x, axis.y, axis.z, 0));
        square = m4x_vec3_dot(axis, axis);
        if (square < 0.5f) {
            return m4x_quat_identity();
        }
    }
    const float length = m4x_f1_sqrt(square); /* before the call, so that the two overlap */
    const m4x_sine_cosine half = m4x_sincos(m4x_f1_mul(angle, 0.5f));
    const m4x_vec3 v = m4x_vec3_scale(axis, m4x_f1_div(half.sine, length));
    const m4x_quat result = {v.x, v.y, v.z, half.cosine};
    return result;
}

M4X_INLINE m4x_quat m4x_quat_between(m4x_vec3 from, m4x_vec3 to) {
    const float from_square = m4x_vec3_dot(from, from), to_square = m4x_vec3_dot(to, to);
    if (M4X_LIKELY(m4x_are_safe_squares(from_square, to_square))) {
        const float lengths = m4x_f1_sqrt(m4x_f1_mul(from_square, to_square));
        const float w = m4x_f1_add(lengths, m4x_vec3_dot(from, to));
        if (M4X_LIKELY(m4x_f1_mul(w, 8) > lengths)) { /* nearer to opposite, the sum cancels */
            const m4x_vec3 axis = m4x_vec3_cross(from, to);
            const m4x_f4 square = m4x_f4_splat(m4x_f1_madd(w, w, m4x_vec3_dot(axis, axis)));
            return m4x_f4_to_quat(
                m4x_f4_div(m4x_f4_set(axis.x, axis.y, axis.z, w), m4x_f4_sqrt(square)));
        }
    }
    return m4x_f4_to_quat(
        m4x_f4_from_slow(m4x_quat_between_slow(from.x, from.y, from.z, to.x, to.y, to.z)));
}

M4X_INLINE m4x_quat m4x_quat_look(m4x_vec3 forward, m4x_vec3 up) {
    const float forward_square = m4x_vec3_dot(forward, forward), up_square = m4x_vec3_dot(up, up);
    if (M4X_LIKELY(m4x_are_safe_squares(forward_square, up_square))) {
        const m4x_vec3 right = m4x_vec3_cross(forward, up);
        const float right_square = m4x_vec3_dot(right, right);
        /* Nearer to parallel, the cross product cancels. */
        if (M4X_LIKELY(m4x_f1_mul(right_square, 64) > m4x_f1_mul(forward_square, up_square))) {
            const m4x_vec3 x = m4x_vec3_scale(right, m4x_f1_div(1, m4x_f1_sqrt(right_square)));
            const m4x_vec3 z = m4x_vec3_scale(forward, m4x_f1_div(-1, m4x_f1_sqrt(forward_square)));
            return m4x_quat_from_unit_axes(x, m4x_vec3_cross(z, x), z);
        }
    }
    return m4x_quat_look_slow(forward, up);
}

#endif
