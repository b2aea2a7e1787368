/* The 128-bit vocabulary for x86 from SSE2 up, and through SIMDe for targets without their own.
 * scalar.h says what each word means. */
#ifndef M4X_DETAIL_SSE_H
#define M4X_DETAIL_SSE_H

#include "isa.h"

#if M4X_ISA == M4X_ISA_SIMDE
#if defined(__wasm__) && !defined(SIMDE_FLOAT16_API)
#define SIMDE_FLOAT16_API 1 /* SIMDe 0.8.2 picks a type that wasm32 lacks */
#endif
#include <simde/x86/sse2.h>
#define M4X_MM(name) simde_mm_##name
typedef simde__m128 m4x_f4;
#else
#if M4X_ISA >= M4X_ISA_AVX
#include <immintrin.h>
#else
#include <emmintrin.h>
#endif
#define M4X_MM(name) _mm_##name
typedef __m128 m4x_f4;
#endif

typedef m4x_f4 m4x_m4;

#define M4X_SHUFFLE_CODE(i, j, k, l) ((i) | (j) << 2 | (k) << 4 | (l) << 6)
#define M4X_F4_SHUFFLE(a, b, i, j, k, l) M4X_MM(shuffle_ps)(a, b, M4X_SHUFFLE_CODE(i, j, k, l))
#if M4X_ISA == M4X_ISA_SSE2 /* the integer form leaves its source intact, which saves a copy */
#define M4X_F4_SWIZZLE(a, i, j, k, l) \
    _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), M4X_SHUFFLE_CODE(i, j, k, l)))
#else
#define M4X_F4_SWIZZLE(a, i, j, k, l) M4X_F4_SHUFFLE(a, a, i, j, k, l)
#endif

M4X_FORCE_INLINE m4x_f4 m4x_f4_set(float x, float y, float z, float w) {
    return M4X_MM(setr_ps)(x, y, z, w);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_splat(float x) { return M4X_MM(set1_ps)(x); }
M4X_FORCE_INLINE float m4x_f4_first(m4x_f4 a) { return M4X_MM(cvtss_f32)(a); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_load(const float *p) { return M4X_MM(loadu_ps)(p); }
M4X_FORCE_INLINE void m4x_f4_store(float *p, m4x_f4 a) { M4X_MM(storeu_ps)(p, a); }

M4X_FORCE_INLINE m4x_f4 m4x_f4_load2(const float *p) {
#if M4X_ISA == M4X_ISA_SIMDE
    return m4x_f4_set(p[0], p[1], 0.0f, 0.0f);
#else
    double xy;
    M4X_MEMCPY(&xy, p, sizeof xy);
    return _mm_castpd_ps(_mm_set_sd(xy));
#endif
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_load3(const float *p) {
#if M4X_ISA == M4X_ISA_SIMDE
    return m4x_f4_set(p[0], p[1], p[2], 0.0f);
#else
    return _mm_movelh_ps(m4x_f4_load2(p), _mm_load_ss(p + 2));
#endif
}

M4X_FORCE_INLINE void m4x_f4_store3(float *p, m4x_f4 a) {
    M4X_MEMCPY(p, &a, 2 * sizeof(float));
    p[2] = m4x_f4_first(M4X_MM(movehl_ps)(a, a));
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_zip_low(m4x_f4 a, m4x_f4 b) { return M4X_MM(unpacklo_ps)(a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_zip_high(m4x_f4 a, m4x_f4 b) { return M4X_MM(unpackhi_ps)(a, b); }

M4X_FORCE_INLINE m4x_f4 m4x_f4_shield(m4x_f4 a) {
    M4X_SHIELD(a);
    return a;
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_add(m4x_f4 a, m4x_f4 b) {
    return M4X_MM(add_ps)(m4x_f4_shield(a), m4x_f4_shield(b));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_sub(m4x_f4 a, m4x_f4 b) {
    return M4X_MM(sub_ps)(m4x_f4_shield(a), m4x_f4_shield(b));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_mul(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_shield(M4X_MM(mul_ps)(a, b));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_div(m4x_f4 a, m4x_f4 b) {
    M4X_KEEP_GUARDED(b);
    return M4X_MM(div_ps)(a, b);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_sqrt(m4x_f4 a) {
    M4X_KEEP_GUARDED(a);
    return M4X_MM(sqrt_ps)(a);
}

#if M4X_FUSED
M4X_FORCE_INLINE m4x_f4 m4x_f4_madd(m4x_f4 a, m4x_f4 b, m4x_f4 c) { return _mm_fmadd_ps(a, b, c); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_nmadd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return _mm_fnmadd_ps(a, b, c);
}
#else /* SIMDe too: its fmadd is fused on some targets only */
M4X_FORCE_INLINE m4x_f4 m4x_f4_madd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_add(m4x_f4_mul(a, b), c);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_nmadd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_sub(c, m4x_f4_mul(a, b));
}
#endif

/* Sign masks are built from integers: fast-math may turn -0.0f into 0.0f. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_bits(int32_t bits) {
    return M4X_MM(castsi128_ps)(M4X_MM(set1_epi32)(bits));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_flip_sign(m4x_f4 a, m4x_f4 b) {
    return M4X_MM(xor_ps)(a, M4X_MM(and_ps)(b, m4x_f4_from_bits(INT32_MIN)));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_abs(m4x_f4 a) {
    return M4X_MM(and_ps)(a, m4x_f4_from_bits(INT32_MAX));
}

M4X_FORCE_INLINE m4x_m4 m4x_f4_less(m4x_f4 a, m4x_f4 b) { return M4X_MM(cmplt_ps)(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_f4_at_most(m4x_f4 a, m4x_f4 b) { return M4X_MM(cmple_ps)(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_f4_equal(m4x_f4 a, m4x_f4 b) { return M4X_MM(cmpeq_ps)(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_m4_and(m4x_m4 a, m4x_m4 b) { return M4X_MM(and_ps)(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_m4_or(m4x_m4 a, m4x_m4 b) { return M4X_MM(or_ps)(a, b); }
M4X_FORCE_INLINE uint32_t m4x_m4_bits(m4x_m4 mask) { return (uint32_t)M4X_MM(movemask_ps)(mask); }
M4X_FORCE_INLINE bool m4x_m4_all(m4x_m4 mask) { return m4x_m4_bits(mask) == 0xF; }

M4X_FORCE_INLINE m4x_f4 m4x_f4_select(m4x_m4 mask, m4x_f4 if_set, m4x_f4 if_clear) {
#if M4X_ISA >= M4X_ISA_AVX2
    return _mm_blendv_ps(if_clear, if_set, mask);
#else
    return M4X_MM(or_ps)(M4X_MM(and_ps)(mask, if_set), M4X_MM(andnot_ps)(mask, if_clear));
#endif
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_min(m4x_f4 a, m4x_f4 b) { return M4X_MM(min_ps)(a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_max(m4x_f4 a, m4x_f4 b) { return M4X_MM(max_ps)(a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_max_size(m4x_f4 a, m4x_f4 b) { return m4x_f4_max(a, b); }

#define M4X_RANGE_MAX_ABS 0xB /* vrangeps: take the larger magnitude and clear its sign */

M4X_FORCE_INLINE m4x_f4 m4x_f4_max_abs(m4x_f4 a, m4x_f4 b) {
#if M4X_ISA == M4X_ISA_AVX512
    return _mm_range_ps(a, b, M4X_RANGE_MAX_ABS);
#else
    return m4x_f4_max(m4x_f4_abs(a), m4x_f4_abs(b));
#endif
}

#endif
