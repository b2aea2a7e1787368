/* The words of the vocabulary that building a matrix from its columns needs. */
#ifndef M4X_DETAIL_COLUMNS_H
#define M4X_DETAIL_COLUMNS_H

#include "simd.h"

/* A mask from constants. */
M4X_FORCE_INLINE m4x_m4 m4x_m4_set(bool x, bool y, bool z, bool w) {
#if M4X_ISA >= M4X_ISA_SSE2
    return _mm_castsi128_ps(_mm_setr_epi32(-(int)x, -(int)y, -(int)z, -(int)w));
#else
    return m4x_f4_less(m4x_f4_splat(0.0f), m4x_f4_set((float)x, (float)y, (float)z, (float)w));
#endif
}

/* `a`, with zeros in the lanes whose constant is false. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_keep(m4x_f4 a, bool x, bool y, bool z, bool w) {
#if M4X_ISA >= M4X_ISA_SSE2
    return _mm_and_ps(a, m4x_m4_set(x, y, z, w));
#else
    return m4x_f4_select(m4x_m4_set(x, y, z, w), a, m4x_f4_splat(0.0f));
#endif
}

/* Sets entry `i`, a constant, of the matrix that fills M4X_MAT4_REGISTERS wide registers. */
#if M4X_GROUPS == 4
#define M4X_SET_ENTRY(m, i, x) ((m)[0] = m4x_fw_select(1 << (i), m4x_fw_splat(x), (m)[0]))
#elif M4X_GROUPS == 2
#define M4X_SET_ENTRY(m, i, x) \
    ((m)[(i) / 8] = _mm256_blend_ps((m)[(i) / 8], m4x_fw_splat(x), 1 << (i) % 8))
#endif

/* The first M4X_GROUPS of `groups` in one register. */
M4X_FORCE_INLINE m4x_fw m4x_fw_join(const m4x_f4 *groups) {
#if M4X_GROUPS == 4
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_setr_m128(groups[0], groups[1])),
                              _mm256_setr_m128(groups[2], groups[3]), 1);
#elif M4X_GROUPS == 2
    return _mm256_insertf128_ps(_mm256_castps128_ps256(groups[0]), groups[1], 1);
#else
    return groups[0];
#endif
}

#endif
