/* The determinant and inverse for mat4.h, by cofactors, with one matrix across the registers.
 * src/kernels/inverse.h does the same operations in the same order with one matrix per lane. */
#ifndef M4X_INLINE_MAT4_INVERSE_H
#define M4X_INLINE_MAT4_INVERSE_H

#include "mat4.h"

/* Floats are trusted while no entry or determinant passes these limits, which keep overflow out
 * and underflow harmless, and while the determinant is this share of a bound on its terms. */
#define M4X_FAST_MAX_ENTRY 268435456.0f          /* 2^28 */
#define M4X_FAST_MIN_DETERMINANT 9.09494702e-13f /* 2^-40 */
#define M4X_FAST_MIN_SHARE 0.00390625f           /* 2^-8 */

M4X_BEGIN_C
/* The same functions in double precision, for the rare matrix that fails those tests. */
M4X_API float m4x_mat4_determinant_slow(const m4x_mat4 *m);
M4X_API bool m4x_mat4_inverse_slow(m4x_mat4 *out, const m4x_mat4 *m);
M4X_END_C

/* In lane i, the three entries of a 4-vector other than the i-th, in order. */
typedef struct m4x_f4_others {
    m4x_f4 first, second, third;
} m4x_f4_others;

M4X_FORCE_INLINE m4x_f4_others m4x_f4_others_of(m4x_f4 v) {
    const m4x_f4_others others = {M4X_F4_SWIZZLE(v, 1, 0, 0, 0), M4X_F4_SWIZZLE(v, 2, 2, 1, 1),
                                  M4X_F4_SWIZZLE(v, 3, 3, 3, 2)};
    return others;
}

/* In lane i, the determinant of the vectors a, b and c without their i-th entries. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_minors(m4x_f4_others a, m4x_f4_others b, m4x_f4_others c) {
    const m4x_f4 first = m4x_f4_nmadd(b.third, c.second, m4x_f4_mul(b.second, c.third));
    const m4x_f4 second = m4x_f4_nmadd(b.third, c.first, m4x_f4_mul(b.first, c.third));
    const m4x_f4 third = m4x_f4_nmadd(b.second, c.first, m4x_f4_mul(b.first, c.second));
    return m4x_f4_madd(a.third, third, m4x_f4_nmadd(a.second, second, m4x_f4_mul(a.first, first)));
}

/* The alternating sum of a vector times its minors, as (+sum, -sum, +sum, -sum). */
M4X_FORCE_INLINE m4x_f4 m4x_f4_expand(m4x_f4 v, m4x_f4 minors) {
    const m4x_f4 terms = m4x_f4_mul(v, minors);
    const m4x_f4 pairs = m4x_f4_add(terms, M4X_F4_SWIZZLE(terms, 2, 3, 0, 1));
    return m4x_f4_sub(pairs, M4X_F4_SWIZZLE(pairs, 1, 0, 3, 2));
}

/* A matrix on its way to its inverse. */
typedef struct m4x_f4_adjugate {
    m4x_f4 rows[4];
    m4x_f4 minors[4];   /* of each row */
    m4x_f4 determinant; /* (-det, +det, -det, +det) */
} m4x_f4_adjugate;

M4X_FORCE_INLINE void m4x_f4_find_adjugate(m4x_f4_adjugate *out, const m4x_f4 *columns) {
    /* Half a transpose: from here, each arrangement of a row is one shuffle away. */
    const m4x_f4 top01 = m4x_f4_zip_low(columns[0], columns[1]),
                 top23 = m4x_f4_zip_low(columns[2], columns[3]);
    const m4x_f4 end01 = m4x_f4_zip_high(columns[0], columns[1]),
                 end23 = m4x_f4_zip_high(columns[2], columns[3]);
    const m4x_f4_others row0 = {M4X_F4_SWIZZLE(top01, 1, 0, 0, 0),
                                M4X_F4_SHUFFLE(top23, top01, 0, 0, 1, 1),
                                M4X_F4_SWIZZLE(top23, 1, 1, 1, 0)};
    const m4x_f4_others row1 = {M4X_F4_SWIZZLE(top01, 3, 2, 2, 2),
                                M4X_F4_SHUFFLE(top23, top01, 2, 2, 3, 3),
                                M4X_F4_SWIZZLE(top23, 3, 3, 3, 2)};
    const m4x_f4_others row2 = {M4X_F4_SWIZZLE(end01, 1, 0, 0, 0),
                                M4X_F4_SHUFFLE(end23, end01, 0, 0, 1, 1),
                                M4X_F4_SWIZZLE(end23, 1, 1, 1, 0)};
    const m4x_f4_others row3 = {M4X_F4_SWIZZLE(end01, 3, 2, 2, 2),
                                M4X_F4_SHUFFLE(end23, end01, 2, 2, 3, 3),
                                M4X_F4_SWIZZLE(end23, 3, 3, 3, 2)};
    out->rows[0] = M4X_F4_SHUFFLE(top01, top23, 0, 1, 0, 1);
    out->rows[1] = M4X_F4_SHUFFLE(top01, top23, 2, 3, 2, 3);
    out->rows[2] = M4X_F4_SHUFFLE(end01, end23, 0, 1, 0, 1);
    out->rows[3] = M4X_F4_SHUFFLE(end01, end23, 2, 3, 2, 3);
    /* Expanding along the bottom row keeps an affine matrix's translation out of the sum. */
    out->minors[3] = m4x_f4_minors(row2, row0, row1);
    out->determinant = m4x_f4_expand(out->rows[3], out->minors[3]);
    out->minors[2] = m4x_f4_minors(row3, row0, row1);
    out->minors[1] = m4x_f4_minors(row0, row2, row3);
    out->minors[0] = m4x_f4_minors(row1, row2, row3);
}

M4X_FORCE_INLINE void m4x_f4_divide_adjugate(m4x_f4 *columns, const m4x_f4_adjugate *adjugate) {
    const m4x_f4 odd = m4x_f4_div(m4x_f4_splat(1.0f), adjugate->determinant);
    const m4x_f4 even = M4X_F4_SWIZZLE(odd, 1, 0, 3, 2);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        columns[i] = m4x_f4_mul(adjugate->minors[i], i % 2 ? odd : even);
    }
}

/* Each term of the determinant is an entry of the bottom row times an entry from the top three
 * rows of each other column. Bounding them that way is blind to the scale of each column, and to
 * the translation of an affine matrix. */
M4X_FORCE_INLINE bool m4x_f4_adjugate_is_accurate(const m4x_f4_adjugate *adjugate) {
    const m4x_f4 *const rows = adjugate->rows;
    const m4x_f4 top = m4x_f4_max_size(m4x_f4_max_abs(rows[0], rows[1]), m4x_f4_abs(rows[2]));
    const m4x_f4 bottom = m4x_f4_abs(rows[3]);
    const m4x_f4 neighbour = M4X_F4_SWIZZLE(top, 1, 0, 3, 2);
    const m4x_f4 pair = m4x_f4_mul(top, neighbour);
    const m4x_f4 term = m4x_f4_mul(m4x_f4_mul(bottom, neighbour), M4X_F4_SWIZZLE(pair, 2, 3, 0, 1));
    const m4x_f4 least =
        m4x_f4_madd(term, m4x_f4_splat(M4X_FAST_MIN_SHARE), m4x_f4_splat(M4X_FAST_MIN_DETERMINANT));
    const m4x_m4 in_range =
        m4x_f4_less(m4x_f4_max_size(top, bottom), m4x_f4_splat(M4X_FAST_MAX_ENTRY));
    return m4x_m4_all(m4x_m4_and(in_range, m4x_f4_less(least, m4x_f4_abs(adjugate->determinant))));
}

M4X_INLINE m4x_mat4 m4x_mat4_inverse_unchecked(m4x_mat4 m) {
    m4x_mat4 result;
    m4x_f4 columns[4];
    m4x_f4_adjugate adjugate;
    m4x_f4_load_columns(columns, &m);
    m4x_f4_find_adjugate(&adjugate, columns);
    m4x_f4_divide_adjugate(columns, &adjugate);
    m4x_f4_store_columns(&result, columns);
    return result;
}

#if M4X_DEFINE_CHECKED

/* Slow paths get a copy made from registers: with the address of `m` itself, the compiler would
 * copy it to the stack on the fast path too. */

M4X_CHECKED float m4x_mat4_determinant(m4x_mat4 m) {
    m4x_f4 c[4];
    m4x_f4_load_columns(c, &m);
    const m4x_f4 minors =
        m4x_f4_minors(m4x_f4_others_of(c[1]), m4x_f4_others_of(c[2]), m4x_f4_others_of(c[3]));
    const m4x_f4 determinant = m4x_f4_expand(c[0], minors);
    /* Overflow shows in the result. Underflow matters only if the first two columns magnify it. */
    const m4x_f4 size = m4x_f4_abs(determinant);
    const m4x_m4 in_range = m4x_m4_and(m4x_f4_less(m4x_f4_splat(M4X_FAST_MIN_DETERMINANT), size),
                                       m4x_f4_less(size, m4x_f4_splat(FLT_MAX)));
    const m4x_m4 modest = m4x_f4_less(m4x_f4_max_abs(c[0], c[1]), m4x_f4_splat(M4X_FAST_MAX_ENTRY));
    if (M4X_LIKELY(m4x_m4_all(m4x_m4_and(in_range, modest)))) {
        return m4x_f4_first(determinant);
    }
    m4x_mat4 copy;
    m4x_f4_store_columns(&copy, c);
    return m4x_mat4_determinant_slow(&copy);
}

M4X_CHECKED bool m4x_mat4_inverse(m4x_mat4 *out, m4x_mat4 m) {
    m4x_f4 columns[4];
    m4x_f4_adjugate adjugate;
    bool invertible = true;
    m4x_f4_load_columns(columns, &m);
    m4x_f4_find_adjugate(&adjugate, columns);
    if (M4X_LIKELY(m4x_f4_adjugate_is_accurate(&adjugate))) {
        m4x_f4_divide_adjugate(columns, &adjugate);
    } else {
        m4x_mat4 copy;
        m4x_f4_store_columns(&copy, columns);
        invertible = m4x_mat4_inverse_slow(&copy, &copy);
        m4x_f4_load_columns(columns, &copy);
    }
    m4x_f4_store_columns(out, columns);
    return invertible;
}

#endif
#endif
