/* The cofactors of a 3x3 matrix, for inverses and normals. */
#ifndef M4X_INLINE_COFACTORS_H
#define M4X_INLINE_COFACTORS_H

#include "../detail/simd.h"

/* The cross product of the first three lanes, in the order z, x, y, which spares a shuffle. The
 * last lane is of no use, and never the product of two last lanes, which could overflow. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_cross_zxy(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_nmadd(M4X_F4_SWIZZLE(a, 1, 2, 0, 0), b,
                        m4x_f4_mul(a, M4X_F4_SWIZZLE(b, 1, 2, 0, 0)));
}

/* The sum of the first three lanes, in every lane. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_sum_of_three(m4x_f4 a) {
    return m4x_f4_add(m4x_f4_add(M4X_F4_LANE(a, 0), M4X_F4_LANE(a, 1)), M4X_F4_LANE(a, 2));
}

/* The cofactors of three columns or three rows, each in the order z, x, y. They are the inverse
 * transpose times the determinant, which this returns in every lane. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_find_cofactors(m4x_f4 *cofactors, const m4x_f4 *v) {
    cofactors[0] = m4x_f4_cross_zxy(v[1], v[2]);
    cofactors[1] = m4x_f4_cross_zxy(v[2], v[0]);
    cofactors[2] = m4x_f4_cross_zxy(v[0], v[1]);
    return m4x_f4_sum_of_three(m4x_f4_mul(M4X_F4_SWIZZLE(v[0], 2, 0, 1, 1), cofactors[0]));
}

#endif
