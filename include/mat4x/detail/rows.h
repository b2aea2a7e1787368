/* The words of the vocabulary that the rows of an affine transform need. */
#ifndef M4X_DETAIL_ROWS_H
#define M4X_DETAIL_ROWS_H

#include "columns.h"

/* (0, 0, 0, the last lane of `a`). */
M4X_FORCE_INLINE m4x_f4 m4x_f4_keep_last(m4x_f4 a) {
#if M4X_ISA == M4X_ISA_NEON && defined(__clang__)
    /* Hidden, or Clang clears a register and inserts a lane. */
    m4x_m4 last = m4x_m4_set(0, 0, 0, 1);
    M4X_HIDE(last);
    return m4x_f4_select(last, a, m4x_f4_splat(0.0f));
#else
    return m4x_f4_keep(a, 0, 0, 0, 1);
#endif
}

M4X_FORCE_INLINE m4x_fw m4x_fw_keep_last(m4x_fw a) {
#if M4X_GROUPS == 4
    return _mm512_maskz_mov_ps(0x8888, a);
#elif M4X_GROUPS == 2
    return _mm256_blend_ps(_mm256_setzero_ps(), a, 0x88);
#else
    return m4x_f4_keep_last(a);
#endif
}

/* Of the four floats at `p`, number `first + g` in all lanes of group g. */
M4X_FORCE_INLINE m4x_fw m4x_fw_spread(const float *p, size_t first) {
#if M4X_GROUPS == 4
    (void)first;
    return _mm512_permutexvar_ps(_mm512_setr_epi32(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3),
                                 _mm512_castps128_ps512(m4x_f4_load(p)));
#elif M4X_GROUPS == 2
    const int i = (int)first, j = i + 1;
    return _mm256_permutevar_ps(m4x_fw_broadcast(p), _mm256_setr_epi32(i, i, i, i, j, j, j, j));
#else
    const m4x_f4 v = m4x_f4_load(p);
    return first == 0   ? M4X_F4_LANE(v, 0)
           : first == 1 ? M4X_F4_LANE(v, 1)
           : first == 2 ? M4X_F4_LANE(v, 2)
                        : M4X_F4_LANE(v, 3);
#endif
}

#endif
