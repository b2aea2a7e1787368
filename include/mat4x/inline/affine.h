/* The single values of affine.h. */
#ifndef M4X_INLINE_AFFINE_H
#define M4X_INLINE_AFFINE_H

#include "../affine.h"
#include "../detail/rows.h"
#include "../mat4.h"
#include "../transform.h"

M4X_BEGIN_C
/* m4x_affine_inverse() by way of m4x_mat4_inverse_slow(). `out` may be `a`. */
M4X_API bool m4x_affine_inverse_slow(m4x_affine *out, const m4x_affine *a);
M4X_END_C

M4X_FORCE_INLINE void m4x_f4_load_affine(m4x_f4 *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_f4_load_passed(a->rows[i]);
    }
}

M4X_FORCE_INLINE m4x_affine m4x_f4_to_affine(m4x_f4 row0, m4x_f4 row1, m4x_f4 row2) {
    m4x_affine result;
    m4x_f4_store(result.rows[0], row0);
    m4x_f4_store(result.rows[1], row1);
    m4x_f4_store(result.rows[2], row2);
    return result;
}

/* One row of a transform, times the transform whose rows are `b`. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_row_times(m4x_f4 row, const m4x_f4 *b) {
    return m4x_f4_combine(b, M4X_F4_LANE(row, 0), M4X_F4_LANE(row, 1), M4X_F4_LANE(row, 2),
                          m4x_f4_keep_last(row));
}

/* Points and directions go in single floats, so that a caller's loop can vectorise, and in the
 * order of the mat4 streams. Without a multiply-add those are many instructions, so SSE2
 * transposes. */
#if M4X_ISA == M4X_ISA_SSE2 && !defined(M4X_BUILDING)
#define M4X_TRANSFORMS_BY_COLUMNS 1
#else
#define M4X_TRANSFORMS_BY_COLUMNS 0
#endif

M4X_FORCE_INLINE float m4x_row_times_point(const float *row, m4x_vec3 p) {
    return m4x_f1_add(m4x_f1_madd(row[1], p.y, m4x_f1_mul(row[0], p.x)),
                      m4x_f1_madd(row[2], p.z, row[3]));
}

M4X_FORCE_INLINE float m4x_row_times_direction(const float *row, m4x_vec3 d) {
    return m4x_f1_madd(row[2], d.z, m4x_f1_madd(row[1], d.y, m4x_f1_mul(row[0], d.x)));
}

/* The last term of each column of a mat4 times an affine, laid out as m4x_fw_load_mat4() does. */
M4X_FORCE_INLINE void m4x_fw_times_bottom_row(m4x_fw *terms, m4x_fw last_column) {
    static const float bottom_row[4] = {0, 0, 0, 1};
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        terms[i] = m4x_fw_mul(last_column, m4x_fw_spread(bottom_row, i * M4X_GROUPS));
    }
}

M4X_FORCE_INLINE void m4x_fw_mul_mat4_affine(m4x_mat4 *out, const m4x_fw *columns,
                                             const m4x_fw *last_terms, const m4x_affine *b) {
    m4x_fw product[M4X_MAT4_REGISTERS];
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        const size_t first = i * M4X_GROUPS;
        product[i] = m4x_fw_combine(columns, m4x_fw_spread(b->rows[0], first),
                                    m4x_fw_spread(b->rows[1], first),
                                    m4x_fw_spread(b->rows[2], first), last_terms[i]);
    }
    m4x_fw_store_mat4(out, product);
}

/* Replaces `rows` by those of the inverse. src/kernels/affine_inverse.h does the same operations in
 * the same order with one transform per lane. */
M4X_FORCE_INLINE void m4x_f4_invert_rows(m4x_f4 *rows, const m4x_f4 *cofactors,
                                         m4x_f4 determinant) {
    const m4x_f4 scale = m4x_f4_div(m4x_f4_splat(1.0f), determinant);
    const m4x_f4 moved = m4x_f4_weigh(cofactors, M4X_F4_LANE(rows[0], 3), M4X_F4_LANE(rows[1], 3),
                                      M4X_F4_LANE(rows[2], 3));
    m4x_f4 zxy[4] = {cofactors[0], cofactors[1], cofactors[2],
                     m4x_f4_sub(m4x_f4_splat(0.0f), moved)};
    m4x_f4_transpose_four(zxy);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_f4_mul(zxy[(i + 1) % 3], scale);
    }
}

/* The test of mat4_inverse.h, but that a column's size is a sum, which no NaN slips through. */
M4X_FORCE_INLINE bool m4x_f4_cofactors_are_accurate(const m4x_f4 *rows, m4x_f4 determinant) {
    const m4x_f4 size =
        m4x_f4_add(m4x_f4_add(m4x_f4_abs(rows[0]), m4x_f4_abs(rows[1])), m4x_f4_abs(rows[2]));
    const m4x_f4 terms =
        m4x_f4_mul(m4x_f4_mul(M4X_F4_LANE(size, 0), M4X_F4_LANE(size, 1)), M4X_F4_LANE(size, 2));
    const m4x_f4 least = m4x_f4_madd(terms, m4x_f4_splat(M4X_FAST_MIN_SHARE),
                                     m4x_f4_splat(M4X_FAST_MIN_DETERMINANT));
    return m4x_m4_all(m4x_m4_and(m4x_f4_less(size, m4x_f4_splat(M4X_FAST_MAX_ENTRY)),
                                 m4x_f4_less(least, m4x_f4_abs(determinant))));
}

M4X_INLINE m4x_affine m4x_affine_identity(void) {
    const m4x_affine identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    return identity;
}

M4X_INLINE m4x_affine m4x_affine_from_mat4(m4x_mat4 m) {
    m4x_f4 v[4];
    m4x_f4_load_columns(v, &m);
    m4x_f4_transpose_four(v);
    return m4x_f4_to_affine(v[0], v[1], v[2]);
}

M4X_INLINE m4x_mat4 m4x_mat4_from_affine(m4x_affine a) {
    m4x_f4 v[4];
    m4x_f4_load_affine(v, &a);
    v[3] = m4x_f4_set(0, 0, 0, 1);
    m4x_f4_transpose_four(v);
    return m4x_f4_to_mat4(v[0], v[1], v[2], v[3]);
}

M4X_INLINE m4x_affine m4x_affine_from_trs(m4x_trs trs) {
    const m4x_f4 w_scale = m4x_f4_set(trs.rotation.w, trs.scale.x, trs.scale.y, trs.scale.z);
    /* Its last lane is 0, so that the translation is added to +0, as in m4x_mat4_from_trs(). */
    const m4x_f4 scale = M4X_F4_SHUFFLE(w_scale, m4x_f4_keep_last(w_scale), 1, 2, 3, 0);
    m4x_f4 rows[3]; /* of a rotation, which are the columns of its inverse */
    m4x_f4_quat_axes(rows, m4x_f4_with_signs(m4x_f4_rotation_of(&trs), 1, 1, 1, -1));
    return m4x_f4_to_affine(
        m4x_f4_madd(rows[0], scale, m4x_f4_keep_last(m4x_f4_splat(trs.translation.x))),
        m4x_f4_madd(rows[1], scale, m4x_f4_keep_last(m4x_f4_splat(trs.translation.y))),
        m4x_f4_madd(rows[2], scale, m4x_f4_keep_last(m4x_f4_splat(trs.translation.z))));
}

M4X_INLINE m4x_affine m4x_affine_mul(m4x_affine a, m4x_affine b) {
    m4x_f4 left[3], right[3];
    m4x_f4_load_affine(left, &a);
    m4x_f4_load_affine(right, &b);
    return m4x_f4_to_affine(m4x_f4_row_times(left[0], right), m4x_f4_row_times(left[1], right),
                            m4x_f4_row_times(left[2], right));
}

M4X_INLINE m4x_mat4 m4x_mat4_mul_affine(m4x_mat4 a, m4x_affine b) {
    m4x_mat4 result;
    m4x_fw columns[4], last_terms[M4X_MAT4_REGISTERS];
    m4x_fw_broadcast_columns(columns, &a);
    m4x_fw_times_bottom_row(last_terms, columns[3]);
    m4x_fw_mul_mat4_affine(&result, columns, last_terms, &b);
    return result;
}

M4X_INLINE m4x_affine m4x_affine_inverse_unchecked(m4x_affine a) {
    m4x_f4 rows[3], cofactors[3];
    m4x_f4_load_affine(rows, &a);
    const m4x_f4 determinant = m4x_f4_find_cofactors(cofactors, rows);
    m4x_f4_invert_rows(rows, cofactors, determinant);
    return m4x_f4_to_affine(rows[0], rows[1], rows[2]);
}

M4X_INLINE m4x_vec3 m4x_affine_transform_point(m4x_affine a, m4x_vec3 p) {
#if M4X_TRANSFORMS_BY_COLUMNS
    return m4x_mat4_transform_point(m4x_mat4_from_affine(a), p);
#else
    const m4x_vec3 result = {m4x_row_times_point(a.rows[0], p), m4x_row_times_point(a.rows[1], p),
                             m4x_row_times_point(a.rows[2], p)};
    return result;
#endif
}

M4X_INLINE m4x_vec3 m4x_affine_transform_direction(m4x_affine a, m4x_vec3 d) {
#if M4X_TRANSFORMS_BY_COLUMNS
    return m4x_mat4_transform_direction(m4x_mat4_from_affine(a), d);
#else
    const m4x_vec3 result = {m4x_row_times_direction(a.rows[0], d),
                             m4x_row_times_direction(a.rows[1], d),
                             m4x_row_times_direction(a.rows[2], d)};
    return result;
#endif
}

M4X_INLINE m4x_vec3 m4x_affine_transform_normal(m4x_affine a, m4x_vec3 n) {
    return m4x_mat4_transform_normal(m4x_mat4_from_affine(a), n);
}

#if M4X_DEFINE_CHECKED

M4X_CHECKED bool m4x_affine_inverse(m4x_affine *out, m4x_affine a) {
    m4x_f4 rows[3], cofactors[3];
    bool invertible = true;
    m4x_f4_load_affine(rows, &a);
    const m4x_f4 determinant = m4x_f4_find_cofactors(cofactors, rows);
    if (M4X_LIKELY(m4x_f4_cofactors_are_accurate(rows, determinant))) {
        m4x_f4_invert_rows(rows, cofactors, determinant);
    } else {
        m4x_affine copy = m4x_f4_to_affine(rows[0], rows[1], rows[2]);
        invertible = m4x_affine_inverse_slow(&copy, &copy);
        m4x_f4_load_affine(rows, &copy);
    }
    *out = m4x_f4_to_affine(rows[0], rows[1], rows[2]);
    return invertible;
}

#endif
#endif
