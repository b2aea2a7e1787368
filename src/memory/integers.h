/* Small unsigned integers to and from floats, one item per lane. An item is four integers of `size`
 * bytes each, which is 1 or 2. Strides are in bytes.
 *
 *   void load_integer_fields(m4x_fw *fields, const uint8_t *p, size_t stride, size_t size)
 *   void store_as_integers(uint32_t *p, m4x_fw v), for whole numbers below 2^31 */
#ifndef M4X_SRC_MEMORY_INTEGERS_H
#define M4X_SRC_MEMORY_INTEGERS_H

#include <mat4x/detail/simd.h>

#if M4X_ISA >= M4X_ISA_SSE2 || (M4X_ISA == M4X_ISA_NEON && !defined(__ARM_BIG_ENDIAN))

/* Items travel as the bits of floats. load_bits() fills a group with items of 4 or 8 bytes. */

M4X_FORCE_INLINE int32_t word_at(const uint8_t *p) {
    int32_t word;
    M4X_MEMCPY(&word, p, sizeof word);
    return word;
}

#if M4X_ISA == M4X_ISA_NEON

M4X_FORCE_INLINE m4x_f4 load_bits(const uint8_t *p, size_t stride, size_t item_size) {
    if (stride == item_size) {
        return vreinterpretq_f32_u8(vld1q_u8(p));
    }
    if (item_size == 8) {
        return vreinterpretq_f32_u8(vcombine_u8(vld1_u8(p), vld1_u8(p + stride)));
    }
    const int32x4_t two = vsetq_lane_s32(word_at(p + stride), vdupq_n_s32(word_at(p)), 1);
    const int32x4_t three = vsetq_lane_s32(word_at(p + 2 * stride), two, 2);
    return vreinterpretq_f32_s32(vsetq_lane_s32(word_at(p + 3 * stride), three, 3));
}

M4X_FORCE_INLINE m4x_fw bit_field(m4x_fw bits, int shift, int mask) {
    const int32x4_t shifted = vshlq_s32(vreinterpretq_s32_f32(bits), vdupq_n_s32(-shift));
    return vcvtq_f32_s32(vandq_s32(shifted, vdupq_n_s32(mask)));
}

M4X_FORCE_INLINE void store_as_integers(uint32_t *p, m4x_fw v) { vst1q_u32(p, vcvtq_u32_f32(v)); }

#else

M4X_FORCE_INLINE m4x_f4 load_bits(const uint8_t *p, size_t stride, size_t item_size) {
    if (stride == item_size) {
        return _mm_castsi128_ps(_mm_loadu_si128((const void *)p));
    }
    if (item_size == 8) {
        return _mm_castsi128_ps(_mm_unpacklo_epi64(_mm_loadl_epi64((const void *)p),
                                                   _mm_loadl_epi64((const void *)(p + stride))));
    }
    return _mm_castsi128_ps(_mm_setr_epi32(word_at(p), word_at(p + stride), word_at(p + 2 * stride),
                                           word_at(p + 3 * stride)));
}

M4X_FORCE_INLINE m4x_f4 group_bit_field(m4x_f4 bits, int shift, int mask) {
    const __m128i shifted = _mm_srli_epi32(_mm_castps_si128(bits), shift);
    return _mm_cvtepi32_ps(_mm_and_si128(shifted, _mm_set1_epi32(mask)));
}

M4X_FORCE_INLINE m4x_fw bit_field(m4x_fw bits, int shift, int mask) {
#if M4X_ISA == M4X_ISA_AVX512
    const __m512i shifted = _mm512_srlv_epi32(_mm512_castps_si512(bits), _mm512_set1_epi32(shift));
    return _mm512_cvtepi32_ps(_mm512_and_si512(shifted, _mm512_set1_epi32(mask)));
#elif M4X_ISA == M4X_ISA_AVX2
    const __m256i shifted = _mm256_srli_epi32(_mm256_castps_si256(bits), shift);
    return _mm256_cvtepi32_ps(_mm256_and_si256(shifted, _mm256_set1_epi32(mask)));
#elif M4X_ISA == M4X_ISA_AVX
    return _mm256_setr_m128(group_bit_field(_mm256_castps256_ps128(bits), shift, mask),
                            group_bit_field(_mm256_extractf128_ps(bits, 1), shift, mask));
#else
    return group_bit_field(bits, shift, mask);
#endif
}

M4X_FORCE_INLINE void store_as_integers(uint32_t *p, m4x_fw v) {
#if M4X_GROUPS == 4
    _mm512_storeu_si512(p, _mm512_cvttps_epi32(v));
#elif M4X_GROUPS == 2
    _mm256_storeu_si256((void *)p, _mm256_cvttps_epi32(v));
#else
    _mm_storeu_si128((void *)p, _mm_cvttps_epi32(v));
#endif
}

#endif

/* load_bits() for each group, four items further on each time. */
M4X_FORCE_INLINE m4x_fw load_wide_bits(const uint8_t *p, size_t stride, size_t item_size) {
    const m4x_f4 first = load_bits(p, stride, item_size);
#if M4X_GROUPS == 4
    if (stride == 4 && item_size == 4) {
        return _mm512_loadu_ps(p);
    }
    m4x_fw v = _mm512_castps128_ps512(first);
    v = _mm512_insertf32x4(v, load_bits(p + 4 * stride, stride, item_size), 1);
    v = _mm512_insertf32x4(v, load_bits(p + 8 * stride, stride, item_size), 2);
    return _mm512_insertf32x4(v, load_bits(p + 12 * stride, stride, item_size), 3);
#elif M4X_GROUPS == 2
    return _mm256_setr_m128(first, load_bits(p + 4 * stride, stride, item_size));
#else
    return first;
#endif
}

/* The first and the second four bytes of items of eight. */
M4X_FORCE_INLINE void load_halves(m4x_fw *halves, const uint8_t *p, size_t stride) {
#if M4X_GROUPS == 4
    if (stride == 8) {
        const __m512i even =
            _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const m4x_fw low = _mm512_loadu_ps(p), high = _mm512_loadu_ps(p + sizeof(m4x_fw));
        halves[0] = _mm512_permutex2var_ps(low, even, high);
        halves[1] = _mm512_permutex2var_ps(low, _mm512_add_epi32(even, _mm512_set1_epi32(1)), high);
        return;
    }
#endif
    const m4x_fw first = load_wide_bits(p, stride, 8),
                 second = load_wide_bits(p + 2 * stride, stride, 8);
    halves[0] = M4X_FW_SHUFFLE(first, second, 0, 2, 0, 2);
    halves[1] = M4X_FW_SHUFFLE(first, second, 1, 3, 1, 3);
}

M4X_FORCE_INLINE void load_integer_fields(m4x_fw *fields, const uint8_t *p, size_t stride,
                                          size_t size) {
    if (size == 1) {
        const m4x_fw items = load_wide_bits(p, stride, 4);
        M4X_UNROLL
        for (int i = 0; i < 4; i++) {
            fields[i] = bit_field(items, 8 * i, UINT8_MAX);
        }
        return;
    }
    m4x_fw pairs[2];
    load_halves(pairs, p, stride);
    M4X_UNROLL
    for (int i = 0; i < 4; i++) {
        fields[i] = bit_field(pairs[i / 2], 16 * (i % 2), UINT16_MAX);
    }
}

#else

M4X_FORCE_INLINE void load_integer_fields(m4x_fw *fields, const uint8_t *p, size_t stride,
                                          size_t size) {
    for (size_t i = 0; i < 4; i++) {
        float lanes[M4X_LANES];
        for (size_t lane = 0; lane < M4X_LANES; lane++) {
            const void *const item = p + lane * stride;
            lanes[lane] =
                (float)(size == 1 ? ((const uint8_t *)item)[i] : ((const uint16_t *)item)[i]);
        }
        fields[i] = m4x_fw_load(lanes);
    }
}

M4X_FORCE_INLINE void store_as_integers(uint32_t *p, m4x_fw v) {
    float lanes[M4X_LANES];
    m4x_fw_store(lanes, v);
    for (size_t lane = 0; lane < M4X_LANES; lane++) {
        p[lane] = (uint32_t)(int32_t)lanes[lane];
    }
}

#endif
#endif
