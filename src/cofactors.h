/* The determinant and inverse of a matrix of doubles, by cofactors. One lane works on the top two
 * rows and the other on the bottom two. The same text runs in double precision or in twice that. */
#ifndef M4X_SRC_COFACTORS_H
#define M4X_SRC_COFACTORS_H

#include "library.h"

#include <mat4x/detail/d2.h>
#include <mat4x/types.h>

typedef enum precision { DOUBLE, DOUBLE_DOUBLE } precision;

/* In each lane the number high + low, where `high` is that sum rounded. DOUBLE ignores `low`. */
typedef struct wide {
    m4x_d2 high, low;
} wide;

M4X_FORCE_INLINE wide widen(m4x_d2 x) { return (wide){x, m4x_d2_splat(0)}; }

M4X_FORCE_INLINE wide swapped(wide x) { return (wide){m4x_d2_swap(x.high), m4x_d2_swap(x.low)}; }

M4X_FORCE_INLINE wide negated(wide x) {
    return (wide){m4x_d2_mul(x.high, m4x_d2_splat(-1)), m4x_d2_mul(x.low, m4x_d2_splat(-1))};
}

/* Knuth's error-free sum. */
M4X_FORCE_INLINE wide exact_sum(m4x_d2 a, m4x_d2 b) {
    const m4x_d2 sum = m4x_d2_add(a, b), from_b = m4x_d2_sub(sum, a);
    return (wide){sum, m4x_d2_add(m4x_d2_sub(a, m4x_d2_sub(sum, from_b)), m4x_d2_sub(b, from_b))};
}

/* Two halves of 26 bits, whose products are exact. */
M4X_FORCE_INLINE wide halves_of(m4x_d2 x) {
    const m4x_d2 spread = m4x_d2_mul(x, m4x_d2_splat(0x1p27 + 1));
    const m4x_d2 high = m4x_d2_sub(spread, m4x_d2_sub(spread, x));
    return (wide){high, m4x_d2_sub(x, high)};
}

/* Dekker's product, as few targets have a fused multiply-add at their baseline. */
static M4X_NOINLINE void multiply_wide(wide *a, const wide *b) {
    const wide x = halves_of(a->high), y = halves_of(b->high);
    const m4x_d2 product = m4x_d2_mul(a->high, b->high);
    const m4x_d2 rest[] = {m4x_d2_mul(x.high, y.low), m4x_d2_mul(x.low, y.high),
                           m4x_d2_mul(x.low, y.low), m4x_d2_mul(a->high, b->low),
                           m4x_d2_mul(a->low, b->high)};
    m4x_d2 error = m4x_d2_sub(m4x_d2_mul(x.high, y.high), product);
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++) {
        error = m4x_d2_add(error, rest[i]);
    }
    *a = exact_sum(product, error);
}

/* Accurate relative to the sum, however much cancels. */
static M4X_NOINLINE void add_wide(wide *a, const wide *b) {
    const wide high = exact_sum(a->high, b->high), low = exact_sum(a->low, b->low);
    const wide sum = exact_sum(high.high, m4x_d2_add(high.low, low.high));
    *a = exact_sum(sum.high, m4x_d2_add(sum.low, low.low));
}

M4X_FORCE_INLINE wide times(precision p, wide a, wide b) {
    if (p == DOUBLE) {
        return widen(m4x_d2_mul(a.high, b.high));
    }
    multiply_wide(&a, &b);
    return a;
}

M4X_FORCE_INLINE wide plus(precision p, wide a, wide b) {
    if (p == DOUBLE) {
        return widen(m4x_d2_add(a.high, b.high));
    }
    add_wide(&a, &b);
    return a;
}

/* rows[0][column] holds rows 0 and 2 of that column, and rows[1][column] rows 1 and 3. */
typedef struct paired {
    m4x_d2 rows[2][4];
} paired;

M4X_FORCE_INLINE void pair_rows(paired *out, const m4x_dmat4 *m) {
    M4X_UNROLL
    for (size_t column = 0; column < 4; column++) {
        const m4x_d2 top = m4x_d2_load(m->m + 4 * column);
        const m4x_d2 bottom = m4x_d2_load(m->m + 4 * column + 2);
        out->rows[0][column] = m4x_d2_zip_low(top, bottom);
        out->rows[1][column] = m4x_d2_zip_high(top, bottom);
    }
}

M4X_FORCE_INLINE double sum_of_lanes(m4x_d2 x) {
    return m4x_d2_first(m4x_d2_add(x, m4x_d2_swap(x)));
}

typedef struct expansion {
    wide minors[4]
               [4]; /* [i][j] for j below i: of those columns' bottom two rows, and their top two */
    double determinant, terms_size;
} expansion;

M4X_FORCE_INLINE wide minor_of(bool with_signs, const expansion *e, size_t i, size_t j) {
    return j < i ? e->minors[i][j] : with_signs ? negated(e->minors[j][i]) : e->minors[j][i];
}

/* Without signs, the "determinant" is the permanent: the plain sum of the same 24 terms. */
M4X_FORCE_INLINE void expand(precision p, bool with_signs, expansion *e, const paired *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        M4X_UNROLL
        for (size_t j = 0; j < i; j++) {
            const wide along = times(p, widen(m->rows[0][i]), widen(m->rows[1][j]));
            const wide against = times(p, widen(m->rows[0][j]), widen(m->rows[1][i]));
            e->minors[i][j] = swapped(plus(p, along, with_signs ? negated(against) : against));
        }
    }
    wide determinant = widen(m4x_d2_splat(0));
    e->terms_size = 0;
    M4X_UNROLL
    for (size_t i = 1; i < 4; i++) {
        const size_t j = i % 3 + 1, k = j % 3 + 1;
        const wide terms = times(p, swapped(e->minors[i][0]), minor_of(with_signs, e, k, j));
        determinant = plus(p, determinant, plus(p, terms, swapped(terms)));
        e->terms_size += sum_of_lanes(m4x_d2_abs(terms.high));
    }
    e->determinant = m4x_d2_first(determinant.high);
}

/* The cofactors of rows 0 and 2 of a column, or negated those of rows 1 and 3. */
M4X_FORCE_INLINE m4x_d2 cofactors(precision p, const expansion *e, const paired *m, size_t row,
                                  size_t column) {
    /* The other three columns, in an order that makes the four an even permutation. */
    static const uint8_t others[4][3] = {{1, 2, 3}, {0, 3, 2}, {3, 0, 1}, {2, 1, 0}};
    const size_t i = others[column][0], j = others[column][1], k = others[column][2];
    const m4x_d2 *const partner = m->rows[row ^ 1];
    const wide first = times(p, widen(partner[i]), minor_of(true, e, j, k));
    const wide second = times(p, widen(partner[j]), minor_of(true, e, k, i));
    const wide third = times(p, widen(partner[k]), minor_of(true, e, i, j));
    return plus(p, plus(p, first, second), third).high;
}

/* Out of line, as eight copies would be large and no faster. */
static M4X_NOINLINE m4x_d2 wide_cofactors(const expansion *e, const paired *m, size_t row,
                                          size_t column) {
    return cofactors(DOUBLE_DOUBLE, e, m, row, column);
}

M4X_FORCE_INLINE void divide_cofactors(precision p, m4x_dmat4 *inverse, const expansion *e,
                                       const paired *m) {
    const double reciprocal = 1 / e->determinant;
    M4X_UNROLL
    for (size_t row = 0; row < 2; row++) {
        const m4x_d2 scale = m4x_d2_splat(row == 0 ? reciprocal : -reciprocal);
        M4X_UNROLL
        for (size_t column = 0; column < 4; column += 2) {
            m4x_d2 pair[2];
            M4X_UNROLL
            for (size_t i = 0; i < 2; i++) {
                pair[i] = m4x_d2_mul(p == DOUBLE ? cofactors(DOUBLE, e, m, row, column + i)
                                                 : wide_cofactors(e, m, row, column + i),
                                     scale);
            }
            m4x_d2_store(inverse->m + column + 4 * row, m4x_d2_zip_low(pair[0], pair[1]));
            m4x_d2_store(inverse->m + column + 4 * (row + 2), m4x_d2_zip_high(pair[0], pair[1]));
        }
    }
}

#endif
