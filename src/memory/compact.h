/* Turning a mask into a list of indices.
 *
 *   size_t store_indices(uint32_t *p, uint32_t first, uint32_t bits, size_t count)
 *
 * writes `first + i` for each set bit i below `count`, which is at most M4X_LANES, and returns how
 * many there are. It may write to all of `count` slots. */
#ifndef M4X_SRC_MEMORY_COMPACT_H
#define M4X_SRC_MEMORY_COMPACT_H

#include <mat4x/detail/simd.h>

#if M4X_ISA == M4X_ISA_AVX512

/* Compressing straight to memory is microcoded on Zen 4. */
M4X_FORCE_INLINE size_t store_indices(uint32_t *p, uint32_t first, uint32_t bits, size_t count) {
    const uint32_t exist = (1u << count) - 1;
    const __m512i indices =
        _mm512_add_epi32(_mm512_set1_epi32((int)first),
                         _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    _mm512_mask_storeu_epi32(p, (m4x_mw)exist,
                             _mm512_mask_compress_epi32(indices, (m4x_mw)bits, indices));
    return (size_t)_mm_popcnt_u32(bits & exist);
}

#else

M4X_FORCE_INLINE size_t store_indices(uint32_t *p, uint32_t first, uint32_t bits, size_t count) {
    static const uint32_t positions[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t totals[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    size_t stored = 0;
    if (count < M4X_LANES) {
        for (uint32_t i = 0; i < count; i++) {
            p[stored] = first + i;
            stored += bits >> i & 1;
        }
        return stored;
    }
    M4X_UNROLL
    for (uint32_t lane = 0; lane < M4X_LANES; lane += 4) {
        const uint32_t four = bits >> lane & 0xF;
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            p[stored + i] = first + lane + positions[four][i];
        }
        stored += totals[four];
    }
    return stored;
}

#endif
#endif
