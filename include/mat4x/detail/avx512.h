/* The wide vocabulary for AVX-512 F, DQ and VL. narrow.h says what each word means. */
#ifndef M4X_DETAIL_AVX512_H
#define M4X_DETAIL_AVX512_H

#include "sse.h"

#define M4X_GROUPS 4

typedef __m512 m4x_fw;
typedef __mmask16 m4x_mw;

#define M4X_FW_SHUFFLE(a, b, i, j, k, l) _mm512_shuffle_ps(a, b, M4X_SHUFFLE_CODE(i, j, k, l))
#define M4X_FW_SWIZZLE(a, i, j, k, l) M4X_FW_SHUFFLE(a, a, i, j, k, l)

M4X_FORCE_INLINE m4x_fw m4x_fw_splat(float x) { return _mm512_set1_ps(x); }
M4X_FORCE_INLINE m4x_fw m4x_fw_load(const float *p) { return _mm512_loadu_ps(p); }
M4X_FORCE_INLINE void m4x_fw_store(float *p, m4x_fw a) { _mm512_storeu_ps(p, a); }
M4X_FORCE_INLINE m4x_fw m4x_fw_zip_low(m4x_fw a, m4x_fw b) { return _mm512_unpacklo_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_zip_high(m4x_fw a, m4x_fw b) { return _mm512_unpackhi_ps(a, b); }

M4X_FORCE_INLINE m4x_fw m4x_fw_shield(m4x_fw a) {
    M4X_SHIELD(a);
    return a;
}

M4X_FORCE_INLINE m4x_fw m4x_fw_add(m4x_fw a, m4x_fw b) {
    return _mm512_add_ps(m4x_fw_shield(a), m4x_fw_shield(b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_sub(m4x_fw a, m4x_fw b) {
    return _mm512_sub_ps(m4x_fw_shield(a), m4x_fw_shield(b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_mul(m4x_fw a, m4x_fw b) {
    return m4x_fw_shield(_mm512_mul_ps(a, b));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_div(m4x_fw a, m4x_fw b) {
    M4X_KEEP_GUARDED(b);
    return _mm512_div_ps(a, b);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_sqrt(m4x_fw a) {
    M4X_KEEP_GUARDED(a);
    return _mm512_sqrt_ps(a);
}

#if M4X_FUSED
M4X_FORCE_INLINE m4x_fw m4x_fw_madd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return _mm512_fmadd_ps(a, b, c);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_nmadd(m4x_fw a, m4x_fw b, m4x_fw c) {
    return _mm512_fnmadd_ps(a, b, c);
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
    return _mm512_castsi512_ps(_mm512_set1_epi32(bits));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_flip_sign(m4x_fw a, m4x_fw b) {
    return _mm512_xor_ps(a, _mm512_and_ps(b, m4x_fw_from_bits(INT32_MIN)));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_abs(m4x_fw a) {
    return _mm512_and_ps(a, m4x_fw_from_bits(INT32_MAX));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_min(m4x_fw a, m4x_fw b) { return _mm512_min_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max(m4x_fw a, m4x_fw b) { return _mm512_max_ps(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max_size(m4x_fw a, m4x_fw b) { return m4x_fw_max(a, b); }
M4X_FORCE_INLINE m4x_fw m4x_fw_max_abs(m4x_fw a, m4x_fw b) {
    /* Unoptimised, GCC's range intrinsic is a macro that trips -Wconversion. */
#if defined(__OPTIMIZE__) || !M4X_GNU
    return _mm512_range_ps(a, b, M4X_RANGE_MAX_ABS);
#else
    return m4x_fw_max(m4x_fw_abs(a), m4x_fw_abs(b));
#endif
}

M4X_FORCE_INLINE m4x_mw m4x_fw_less(m4x_fw a, m4x_fw b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}
M4X_FORCE_INLINE m4x_mw m4x_fw_equal(m4x_fw a, m4x_fw b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ);
}
M4X_FORCE_INLINE m4x_mw m4x_mw_and(m4x_mw a, m4x_mw b) { return _mm512_kand(a, b); }
M4X_FORCE_INLINE m4x_mw m4x_mw_or(m4x_mw a, m4x_mw b) { return _mm512_kor(a, b); }
M4X_FORCE_INLINE uint32_t m4x_mw_bits(m4x_mw mask) { return mask; }
M4X_FORCE_INLINE bool m4x_mw_all(m4x_mw mask) { return mask == 0xFFFF; }
M4X_FORCE_INLINE m4x_fw m4x_fw_select(m4x_mw mask, m4x_fw if_set, m4x_fw if_clear) {
    return _mm512_mask_blend_ps(mask, if_clear, if_set);
}

M4X_FORCE_INLINE m4x_fw m4x_fw_broadcast(const float *p) {
    return _mm512_broadcast_f32x4(_mm_loadu_ps(p));
}

M4X_FORCE_INLINE void m4x_fw_broadcast_groups(m4x_fw *out, m4x_fw v) {
    out[0] = _mm512_shuffle_f32x4(v, v, M4X_SHUFFLE_CODE(0, 0, 0, 0));
    out[1] = _mm512_shuffle_f32x4(v, v, M4X_SHUFFLE_CODE(1, 1, 1, 1));
    out[2] = _mm512_shuffle_f32x4(v, v, M4X_SHUFFLE_CODE(2, 2, 2, 2));
    out[3] = _mm512_shuffle_f32x4(v, v, M4X_SHUFFLE_CODE(3, 3, 3, 3));
}

M4X_FORCE_INLINE void m4x_fw_transpose_mat4(m4x_fw *m) {
    m[0] = _mm512_permutexvar_ps(
        _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), m[0]);
}

#endif
