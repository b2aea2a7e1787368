/* Turns transforms from load_affine() into one transform per group:
 *   void affines_to_groups(m4x_fw *rows, whole_affine *wholes)
 * Row r of wholes[4 * g] goes to group g of rows[4 * r], as transpose_in_groups() takes them. */
#ifndef M4X_SRC_MEMORY_AFFINE_GROUPS_H
#define M4X_SRC_MEMORY_AFFINE_GROUPS_H

#include "affines.h"

typedef m4x_fw whole_affine[AFFINE_REGISTERS];

#if M4X_GROUPS == 4

M4X_FORCE_INLINE void affines_to_groups(m4x_fw *rows, whole_affine *wholes) {
    const m4x_fw top01 =
        _mm512_shuffle_f32x4(wholes[0][0], wholes[4][0], M4X_SHUFFLE_CODE(0, 1, 0, 1));
    const m4x_fw top23 =
        _mm512_shuffle_f32x4(wholes[8][0], wholes[12][0], M4X_SHUFFLE_CODE(0, 1, 0, 1));
    const m4x_fw last01 =
        _mm512_shuffle_f32x4(wholes[0][0], wholes[4][0], M4X_SHUFFLE_CODE(2, 2, 2, 2));
    const m4x_fw last23 =
        _mm512_shuffle_f32x4(wholes[8][0], wholes[12][0], M4X_SHUFFLE_CODE(2, 2, 2, 2));
    rows[0] = _mm512_shuffle_f32x4(top01, top23, M4X_SHUFFLE_CODE(0, 2, 0, 2));
    rows[4] = _mm512_shuffle_f32x4(top01, top23, M4X_SHUFFLE_CODE(1, 3, 1, 3));
    rows[8] = _mm512_shuffle_f32x4(last01, last23, M4X_SHUFFLE_CODE(0, 2, 0, 2));
}

#elif M4X_GROUPS == 2

M4X_FORCE_INLINE void affines_to_groups(m4x_fw *rows, whole_affine *wholes) {
    rows[0] = _mm256_permute2f128_ps(wholes[0][0], wholes[4][0], 0x20);
    rows[4] = _mm256_permute2f128_ps(wholes[0][0], wholes[4][0], 0x31);
    rows[8] = _mm256_blend_ps(wholes[0][1], wholes[4][1], 0xF0);
}

#else

M4X_FORCE_INLINE void affines_to_groups(m4x_fw *rows, whole_affine *wholes) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        rows[4 * row] = wholes[0][row];
    }
}

#endif
#endif
