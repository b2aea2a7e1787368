/* The wide vocabulary for AVX, and for AVX2 with FMA. narrow.h says what each word means. */
#ifndef M4X_DETAIL_AVX_H
#define M4X_DETAIL_AVX_H

#include "sse.h"

#define M4X_GROUPS 2

typedef __m256 m4x_fw;
typedef __m256 m4x_mw;

#define M4X_FW_SHUFFLE(a, b, i, j, k, l) _mm256_shuffle_ps(a, b, M4X_SHUFFLE_CODE(i, j, k, l))
#define M4X_FW_SWIZZLE(a, i, j, k, l) M4X_FW_SHUFFLE(a, a, i, j, k, l)

M4X_FORCE_INLINE m4x_fw m4x_fw_splat(float x) { return _mm256_set1_ps(x); }
M4X_FORCE_INLINE m4x_fw m4x_fw_load(const float *p) { return _mm256_loadu_ps(p); }
M4X_FORCE_INLINE void m4x_fw_store(float *p, m4x_fw a) { _mm256_storeu_ps(p, a); }
M4X_FORCE_INLINE m4x_fw m4x_fw_zip_low(m4x_fw a, m4x_fw b) { return _mm256_unpacklo_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_zip_high(m4x_fw a, m4x_fw b) { return _mm256_unpackhi_ps(a, b); }

M4X_FORCE_INLINE m4x_fw m4x_fw_shield(m4x_fw a) {
    M4X_SHIELD(a);
    return a;
}

M4X_FORCE_INLINE m4x_fw m4x_fw_add(m4x_fw a, m4x_fw b) {
    return _mm256_add_ps(m4x_fw_shield(a), m4x_fw_shield(b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_sub(m4x_fw a, m4x_fw b) {
    return _mm256_sub_ps(m4x_fw_shield(a), m4x_fw_shield(b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_mul(m4x_fw a, m4x_fw b) {
    return m4x_fw_shield(_mm256_mul_ps(a, b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_div(m4x_fw a, m4x_fw b) {
    M4X_KEEP_GUARDED(b);
    return _mm256_div_ps(a, b);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_sqrt(m4x_fw a) {
    M4X_KEEP_GUARDED(a);
    return _mm256_sqrt_ps(a);
}

#if M4X_FUSED
M4X_FORCE_INLINE m4x_fw m4x_fw_madd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return _mm256_fmadd_ps(a, b, c);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_nmadd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return _mm256_fnmadd_ps(a, b, c);
}
#else
M4X_FORCE_INLINE m4x_fw m4x_fw_madd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return m4x_fw_add(m4x_fw_mul(a, b), c);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_nmadd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return m4x_fw_sub(c, m4x_fw_mul(a, b));
}
#endif

M4X_FORCE_INLINE m4x_fw m4x_fw_from_bits(int32_t bits) {
    return _mm256_castsi256_ps(_mm256_set1_epi32(bits));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_flip_sign(m4x_fw a, m4x_fw b) {
    return _mm256_xor_ps(a, _mm256_and_ps(b, m4x_fw_from_bits(INT32_MIN)));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_abs(m4x_fw a) {
    return _mm256_and_ps(a, m4x_fw_from_bits(INT32_MAX));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_min(m4x_fw a, m4x_fw b) { return _mm256_min_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max(m4x_fw a, m4x_fw b) { return _mm256_max_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max_size(m4x_fw a, m4x_fw b) { return m4x_fw_max(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max_abs(m4x_fw a, m4x_fw b) {
    return m4x_fw_max(m4x_fw_abs(a), m4x_fw_abs(b));
}

M4X_FORCE_INLINE m4x_mw m4x_fw_less(m4x_fw a, m4x_fw b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
M4X_FORCE_INLINE m4x_mw m4x_fw_equal(m4x_fw a, m4x_fw b) { return _mm256_cmp_ps(a, b, _CMP_EQ_OQ); }
M4X_FORCE_INLINE m4x_mw m4x_mw_and(m4x_mw a, m4x_mw b) { return _mm256_and_ps(a, b); }
M4X_FORCE_INLINE m4x_mw m4x_mw_or(m4x_mw a, m4x_mw b) { return _mm256_or_ps(a, b); }
M4X_FORCE_INLINE uint32_t m4x_mw_bits(m4x_mw mask) { return (uint32_t)_mm256_movemask_ps(mask); }
M4X_FORCE_INLINE bool m4x_mw_all(m4x_mw mask) { return m4x_mw_bits(mask) == 0xFF; }

M4X_FORCE_INLINE m4x_fw m4x_fw_select(m4x_mw mask, m4x_fw if_set, m4x_fw if_clear) {
#if M4X_ISA >= M4X_ISA_AVX2
    return _mm256_blendv_ps(if_clear, if_set, mask);
#else /* without AVX2, GCC 12 turns that blend into a branch per lane */
    return _mm256_or_ps(_mm256_and_ps(mask, if_set), _mm256_andnot_ps(mask, if_clear));
#endif
}

M4X_FORCE_INLINE m4x_fw m4x_fw_broadcast(const float *p) {
    const __m128 group = _mm_loadu_ps(p);
    return _mm256_insertf128_ps(_mm256_castps128_ps256(group), group, 1);
}

M4X_FORCE_INLINE void m4x_fw_broadcast_groups(m4x_fw *out, m4x_fw v) {
    out[0] = _mm256_permute2f128_ps(v, v, 0x00);
    out[1] = _mm256_permute2f128_ps(v, v, 0x11);
}

M4X_FORCE_INLINE void m4x_fw_transpose_mat4(m4x_fw *m) {
    const m4x_fw low = m4x_fw_zip_low(m[0], m[1]), high = m4x_fw_zip_high(m[0], m[1]);
#if M4X_ISA >= M4X_ISA_AVX2
    const __m256i zip_groups = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    m[0] = _mm256_permutevar8x32_ps(low, zip_groups);
    m[1] = _mm256_permutevar8x32_ps(high, zip_groups);
#else
    const m4x_fw even = _mm256_permute2f128_ps(low, high, 0x20),
                 odd = _mm256_permute2f128_ps(low, high, 0x31);
    const m4x_fw rows02 = m4x_fw_zip_low(even, odd), rows13 = m4x_fw_zip_high(even, odd);
    m[0] = _mm256_permute2f128_ps(rows02, rows13, 0x20);
    m[1] = _mm256_permute2f128_ps(rows02, rows13, 0x31);
#endif
}

#endif
