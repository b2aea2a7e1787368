/* Lists of indices.
 *
 *   bool all_below(uint32_t limit, const uint32_t *indices, size_t count)
 *
 *   size_t store_indices(uint32_t *p, uint32_t first, uint32_t bits, size_t count)
 *
 * The second writes `first + i` for each set bit i below `count`, which is at most M4X_LANES, and
 * returns how many there are. It may write to all of `count` slots. */
#ifndef M4X_SRC_MEMORY_COMPACT_H
#define M4X_SRC_MEMORY_COMPACT_H

#include <mat4x/detail/simd.h>

#if M4X_ISA == M4X_ISA_AVX512

M4X_FORCE_INLINE bool all_below(uint32_t limit, const uint32_t *indices, size_t count) {
    const size_t rest = count % M4X_LANES, whole = count - rest;
    __m512i largest = _mm512_maskz_loadu_epi32((m4x_mw)((1u << rest) - 1), indices + whole);
    for (size_t i = 0; i < whole; i += M4X_LANES) {
        largest = _mm512_max_epu32(largest, _mm512_loadu_si512(indices + i));
    }
    return count == 0 || _mm512_cmpge_epu32_mask(largest, _mm512_set1_epi32((int)limit)) == 0;
}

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

/* By the sign of a difference, as SSE2 has no unsigned comparison. At -O2, GCC vectorises only a
 * loop whose length it knows. */
M4X_FORCE_INLINE bool all_below(uint32_t limit, const uint32_t *indices, size_t count) {
    const size_t whole = limit <= INT32_MAX ? count - count % M4X_LANES : 0;
    uint32_t signs[M4X_LANES] = {0}, any = 0;
    for (size_t first = 0; first < whole; first += M4X_LANES) {
        for (size_t i = 0; i < M4X_LANES; i++) {
            signs[i] |= indices[first + i] | (limit - 1 - indices[first + i]);
        }
    }
    for (size_t i = 0; i < M4X_LANES; i++) {
        any |= signs[i];
    }
    bool below = any <= INT32_MAX;
    for (size_t i = whole; i < count; i++) {
        below &= indices[i] < limit;
    }
    return below;
}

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
