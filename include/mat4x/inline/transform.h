/* The single values of transform.h. */
#ifndef M4X_INLINE_TRANSFORM_H
#define M4X_INLINE_TRANSFORM_H

#include "../detail/f1.h"
#include "../mat4.h"
#include "../quat.h"
#include "../transform.h"
#include "../trig.h"
#include "../vec.h"
#include "cofactors.h"

/* Floats are trusted while squared lengths, and a normal's determinant, are in this range. */
#define M4X_FAST_MIN_SQUARE 8.27180613e-25f /* 2^-80 */
#define M4X_FAST_MAX_SQUARE 1.20892582e24f  /* 2^80 */

/* The largest cosine between two columns that is taken for rounding rather than shear: 2^-13. */
#define M4X_SHEAR_TOLERANCE 0.0001220703125f

M4X_BEGIN_C
/* The same functions, for zero or extreme scale, shear and perspective. */
M4X_API bool m4x_mat4_decompose_slow(m4x_trs *out, const m4x_mat4 *m);
M4X_API m4x_vec3 m4x_mat4_transform_normal_slow(const m4x_mat4 *m, m4x_vec3 n);
M4X_END_C

M4X_FORCE_INLINE m4x_mat4 m4x_f4_to_mat4(m4x_f4 c0, m4x_f4 c1, m4x_f4 c2, m4x_f4 c3) {
    const m4x_f4 columns[4] = {c0, c1, c2, c3};
    m4x_mat4 result;
    m4x_f4_store_columns(&result, columns);
    return result;
}

/* v[0] * x + v[1] * y + v[2] * z. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_weigh(const m4x_f4 *v, m4x_f4 x, m4x_f4 y, m4x_f4 z) {
    return m4x_f4_madd(v[2], z, m4x_f4_madd(v[1], y, m4x_f4_mul(v[0], x)));
}

/* A TRS is read by fields, or GCC copies it to the stack and loads across the copy's stores. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_rotation_of(const m4x_trs *trs) {
    return m4x_f4_set(trs->rotation.x, trs->rotation.y, trs->rotation.z, trs->rotation.w);
}

/* src/kernels/trs.h does the same operations with one TRS per lane. Adding zero keeps a mirror from
 * leaving negative zeros. */
M4X_INLINE m4x_mat4 m4x_mat4_from_trs(m4x_trs trs) {
    const m4x_f4 zero = m4x_f4_splat(0.0f),
                 translation = m4x_f4_set(trs.translation.x, trs.translation.y, trs.translation.z,
                                          trs.rotation.x);
    m4x_f4 axes[3];
    m4x_f4_quat_axes(axes, m4x_f4_rotation_of(&trs));
    return m4x_f4_to_mat4(m4x_f4_madd(axes[0], m4x_f4_splat(trs.scale.x), zero),
                          m4x_f4_madd(axes[1], m4x_f4_splat(trs.scale.y), zero),
                          m4x_f4_madd(axes[2], m4x_f4_splat(trs.scale.z), zero),
                          m4x_f4_madd(translation, m4x_f4_set(1, 1, 1, 0), m4x_f4_set(0, 0, 0, 1)));
}

/* Masks, because GCC would store a column made by m4x_f4_set() a float at a time. Arguments are
 * read by fields, or those that the caller has just computed would go through memory, and stall. */

M4X_INLINE m4x_mat4 m4x_mat4_translation(m4x_vec3 offset) {
#if M4X_GROUPS == 4
    m4x_mat4 result = m4x_mat4_identity();
    m4x_fw m[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(m, &result);
    M4X_SET_ENTRY(m, 12, offset.x);
    M4X_SET_ENTRY(m, 13, offset.y);
    M4X_SET_ENTRY(m, 14, offset.z);
    m4x_fw_store_mat4(&result, m);
    return result;
#else
    const m4x_f4 last = m4x_f4_select(m4x_m4_set(1, 1, 1, 0),
                                      m4x_f4_set(offset.x, offset.y, offset.z, 0), m4x_f4_splat(1));
    return m4x_f4_to_mat4(m4x_f4_set(1, 0, 0, 0), m4x_f4_set(0, 1, 0, 0), m4x_f4_set(0, 0, 1, 0),
                          last);
#endif
}

M4X_INLINE m4x_mat4 m4x_mat4_scaling(m4x_vec3 factors) {
#if M4X_GROUPS > 1
    m4x_mat4 result = m4x_mat4_identity();
    m4x_fw m[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(m, &result);
    M4X_SET_ENTRY(m, 0, factors.x);
    M4X_SET_ENTRY(m, 5, factors.y);
    M4X_SET_ENTRY(m, 10, factors.z);
    m4x_fw_store_mat4(&result, m);
    return result;
#else
    return m4x_f4_to_mat4(m4x_f4_keep(m4x_f4_splat(factors.x), 1, 0, 0, 0),
                          m4x_f4_keep(m4x_f4_splat(factors.y), 0, 1, 0, 0),
                          m4x_f4_keep(m4x_f4_splat(factors.z), 0, 0, 1, 0), m4x_f4_set(0, 0, 0, 1));
#endif
}

M4X_INLINE m4x_mat4 m4x_mat4_rotation(m4x_vec3 axis, float angle) {
    return m4x_mat4_from_quat(m4x_quat_from_axis_angle(axis, angle));
}

/* (sine, cosine, 0, 0) */
M4X_FORCE_INLINE m4x_f4 m4x_f4_turn(float angle) {
    const m4x_sine_cosine turn = m4x_sincos(angle);
    return m4x_f4_load2((const float *)&turn);
}

M4X_INLINE m4x_mat4 m4x_mat4_rotation_x(float angle) {
    const m4x_f4 on = m4x_f4_turn(angle), back = m4x_f4_with_signs(on, -1, 1, 1, 1);
    return m4x_f4_to_mat4(m4x_f4_set(1, 0, 0, 0), M4X_F4_SWIZZLE(on, 2, 1, 0, 3),
                          M4X_F4_SWIZZLE(back, 2, 0, 1, 3), m4x_f4_set(0, 0, 0, 1));
}

M4X_INLINE m4x_mat4 m4x_mat4_rotation_y(float angle) {
    const m4x_f4 on = m4x_f4_turn(angle), back = m4x_f4_with_signs(on, -1, 1, 1, 1);
    return m4x_f4_to_mat4(M4X_F4_SWIZZLE(back, 1, 2, 0, 3), m4x_f4_set(0, 1, 0, 0),
                          M4X_F4_SWIZZLE(on, 0, 2, 1, 3), m4x_f4_set(0, 0, 0, 1));
}

M4X_INLINE m4x_mat4 m4x_mat4_rotation_z(float angle) {
    const m4x_f4 on = m4x_f4_turn(angle), back = m4x_f4_with_signs(on, -1, 1, 1, 1);
    return m4x_f4_to_mat4(M4X_F4_SWIZZLE(on, 1, 0, 2, 3), back, m4x_f4_set(0, 0, 1, 0),
                          m4x_f4_set(0, 0, 0, 1));
}

M4X_INLINE m4x_vec4 m4x_mat4_column(m4x_mat4 m, size_t column) {
    return m4x_f4_to_vec4(column < 4 ? m4x_f4_load(m.m + 4 * column) : m4x_f4_splat(0.0f));
}

M4X_INLINE m4x_vec4 m4x_mat4_row(m4x_mat4 m, size_t row) {
    return m4x_f4_to_vec4(row < 4 ? m4x_f4_set(m.m[row], m.m[row + 4], m.m[row + 8], m.m[row + 12])
                                  : m4x_f4_splat(0.0f));
}

M4X_INLINE m4x_mat4 m4x_mat4_with_column(m4x_mat4 m, size_t column, m4x_vec4 v) {
    if (column < 4) {
        m4x_f4_store(m.m + 4 * column, m4x_f4_set(v.x, v.y, v.z, v.w));
    }
    return m;
}

M4X_INLINE m4x_mat4 m4x_mat4_with_row(m4x_mat4 m, size_t row, m4x_vec4 v) {
    if (row < 4) {
        m.m[row] = v.x;
        m.m[row + 4] = v.y;
        m.m[row + 8] = v.z;
        m.m[row + 12] = v.w;
    }
    return m;
}

M4X_INLINE m4x_mat4 m4x_mat4_from_row_major(const float *rows) {
    return m4x_mat4_transpose(*(const m4x_mat4 *)rows);
}

M4X_INLINE void m4x_mat4_to_row_major(float *rows, m4x_mat4 m) {
    *(m4x_mat4 *)rows = m4x_mat4_transpose(m);
}

M4X_INLINE m4x_mat4 m4x_mat4_inverse_rigid(m4x_mat4 m) {
    m4x_f4 c[4];
    m4x_f4_load_columns(c, &m);
    const m4x_f4 t = c[3];
    c[3] = m4x_f4_splat(0.0f);
    m4x_f4_transpose_four(c);
    const m4x_f4 moved =
        m4x_f4_sub(m4x_f4_nmadd(c[0], M4X_F4_LANE(t, 0), m4x_f4_set(0, 0, 0, 1)),
                   m4x_f4_madd(c[2], M4X_F4_LANE(t, 2), m4x_f4_mul(c[1], M4X_F4_LANE(t, 1))));
    return m4x_f4_to_mat4(c[0], c[1], c[2], moved);
}

#if M4X_DEFINE_CHECKED

M4X_CHECKED bool m4x_mat4_decompose(m4x_trs *out, m4x_mat4 m) {
    m4x_f4 c[4], rows[4], next[3], cofactors[3];
    m4x_f4_load_columns(c, &m);
    m4x_f4_load_columns(rows, &m);
    m4x_f4_transpose_four(rows);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        next[i] = M4X_F4_SWIZZLE(rows[i], 1, 2, 0, 0);
    }
    /* In lane i, column i times itself and times the next. The translation need only be finite. */
    const m4x_f4 squares = m4x_f4_weigh(rows, rows[0], rows[1], rows[2]);
    const m4x_f4 dots = m4x_f4_weigh(rows, next[0], next[1], next[2]);
    const m4x_f4 lengths = m4x_f4_sqrt(squares), tolerance = m4x_f4_splat(M4X_SHEAR_TOLERANCE);
    const m4x_f4 most =
        m4x_f4_mul(m4x_f4_mul(lengths, tolerance), M4X_F4_SWIZZLE(lengths, 1, 2, 0, 0));
    const m4x_m4 is_square = m4x_m4_and(m4x_f4_less(m4x_f4_abs(dots), most),
                                        m4x_f4_less(m4x_f4_splat(M4X_FAST_MIN_SQUARE), squares));
    const m4x_m4 is_affine = m4x_m4_and(m4x_f4_equal(rows[3], m4x_f4_set(0, 0, 0, 1)),
                                        m4x_f4_less(squares, m4x_f4_splat(M4X_FAST_MAX_SQUARE)));
    if (!M4X_LIKELY((m4x_m4_bits(is_square) & 7) == 7 && m4x_m4_all(is_affine))) {
        const m4x_mat4 copy = m4x_f4_to_mat4(c[0], c[1], c[2], c[3]);
        return m4x_mat4_decompose_slow(out, &copy);
    }
    const m4x_f4 x_scale =
        m4x_f4_flip_sign(M4X_F4_LANE(lengths, 0), m4x_f4_find_cofactors(cofactors, c));
    const m4x_quat rotation =
        m4x_quat_from_unit_axes(m4x_f4_to_vec3(m4x_f4_div(c[0], x_scale)),
                                m4x_f4_to_vec3(m4x_f4_div(c[1], M4X_F4_LANE(lengths, 1))),
                                m4x_f4_to_vec3(m4x_f4_div(c[2], M4X_F4_LANE(lengths, 2))));
    out->translation = m4x_f4_to_vec3(c[3]);
    out->rotation = m4x_quat_normalize(rotation);
    out->scale = m4x_f4_to_vec3(lengths);
    out->scale.x = m4x_f4_first(x_scale);
    return true;
}

M4X_CHECKED m4x_vec3 m4x_mat4_transform_normal(m4x_mat4 m, m4x_vec3 n) {
    m4x_f4 c[4], cofactors[3];
    m4x_f4_load_columns(c, &m);
    const m4x_f4 determinant = m4x_f4_find_cofactors(cofactors, c);
    const m4x_f4 zxy =
        m4x_f4_weigh(cofactors, m4x_f4_splat(n.x), m4x_f4_splat(n.y), m4x_f4_splat(n.z));
    const m4x_f4 square = m4x_f4_sum_of_three(m4x_f4_mul(zxy, zxy));
    if (M4X_LIKELY(
            m4x_f1_is_between(m4x_f4_first(m4x_f4_abs(determinant)), M4X_FAST_MIN_SQUARE,
                              M4X_FAST_MAX_SQUARE) &&
            m4x_f1_is_between(m4x_f4_first(square), M4X_FAST_MIN_SQUARE, M4X_FAST_MAX_SQUARE))) {
        const m4x_f4 outward = m4x_f4_flip_sign(M4X_F4_SWIZZLE(zxy, 1, 2, 0, 0), determinant);
        return m4x_f4_to_vec3(m4x_f4_div(outward, m4x_f4_sqrt(square)));
    }
    const m4x_mat4 copy = m4x_f4_to_mat4(c[0], c[1], c[2], m4x_f4_splat(0.0f));
    return m4x_mat4_transform_normal_slow(&copy, n);
}

#endif
#endif
