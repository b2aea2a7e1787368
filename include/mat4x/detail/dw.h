/* The widest register of doubles: m4x_dw has M4X_DOUBLE_LANES, half as many as m4x_fw has floats.
 * Besides the arithmetic of d2.h:
 *
 *   load_some(p, count)         from one double to a full register. Spare lanes repeat the last or
 *                               are quiet NaNs, and so raise no exception of their own.
 *   store_some(p, count, a)     the same doubles back, where spare lanes may stand in for the last.
 *                               Neither touches any other byte.
 *   load_across(out, rows, at)  lane i of out[j] is rows[i][at + j], for M4X_DOUBLES_ACROSS of j
 *   sub_from_last(end, v)       subtracts an m4x_d4 from the last four doubles before `end`
 *   m4x_fw_from_dw(low, high)   rounds two registers of doubles to one of floats */
#ifndef M4X_DETAIL_DW_H
#define M4X_DETAIL_DW_H

#include "d4.h"

#define M4X_DOUBLE_LANES (2 * M4X_GROUPS)

#if M4X_ISA == M4X_ISA_AVX512 || (M4X_ISA == M4X_ISA_NEON && defined(M4X_ARCH_ARM64))
#define M4X_DOUBLE_REGISTERS 32
#else
#define M4X_DOUBLE_REGISTERS 16
#endif

#if M4X_ISA == M4X_ISA_AVX512

typedef __m512d m4x_dw;

M4X_FORCE_INLINE m4x_dw m4x_dw_splat(double x) { return _mm512_set1_pd(x); }
M4X_FORCE_INLINE m4x_dw m4x_dw_load(const double *p) { return _mm512_loadu_pd(p); }
M4X_FORCE_INLINE void m4x_dw_store(double *p, m4x_dw a) { _mm512_storeu_pd(p, a); }

M4X_FORCE_INLINE m4x_dw m4x_dw_shield(m4x_dw a) {
    M4X_SHIELD(a);
    return a;
}
M4X_FORCE_INLINE m4x_dw m4x_dw_mul(m4x_dw a, m4x_dw b) {
    return m4x_dw_shield(_mm512_mul_pd(a, b));
}
M4X_FORCE_INLINE m4x_dw m4x_dw_madd(m4x_dw a, m4x_dw b, m4x_dw c) {
#if M4X_FUSED
    return _mm512_fmadd_pd(a, b, c);
#else
    return _mm512_add_pd(m4x_dw_mul(a, b), m4x_dw_shield(c));
#endif
}

M4X_FORCE_INLINE __mmask8 m4x_dw_first_lanes(size_t count) { return (__mmask8)((1u << count) - 1); }
M4X_FORCE_INLINE m4x_dw m4x_dw_load_some(const double *p, size_t count) {
    /* Not all ones, which a compiler would make anew each time, from the last result. */
    const m4x_dw quiet_nan = _mm512_castsi512_pd(_mm512_set1_epi32(INT32_MAX));
    return _mm512_mask_loadu_pd(quiet_nan, m4x_dw_first_lanes(count), p);
}
M4X_FORCE_INLINE void m4x_dw_store_some(double *p, size_t count, m4x_dw a) {
    _mm512_mask_storeu_pd(p, m4x_dw_first_lanes(count), a);
}

M4X_FORCE_INLINE m4x_dw m4x_dw_join(m4x_d4 low, m4x_d4 high) {
    return _mm512_mask_broadcast_f64x4(_mm512_castpd256_pd512(low), 0xF0, high);
}

#define M4X_DOUBLES_ACROSS 4
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *const *rows, size_t at) {
    const __m512i low = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13);
    const __m512i high = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
    m4x_dw in[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        in[i] = m4x_dw_join(m4x_d4_load(rows[i] + at), m4x_d4_load(rows[i + 4] + at));
    }
    const m4x_dw even01 = _mm512_unpacklo_pd(in[0], in[1]),
                 odd01 = _mm512_unpackhi_pd(in[0], in[1]);
    const m4x_dw even23 = _mm512_unpacklo_pd(in[2], in[3]),
                 odd23 = _mm512_unpackhi_pd(in[2], in[3]);
    out[0] = _mm512_permutex2var_pd(even01, low, even23);
    out[1] = _mm512_permutex2var_pd(odd01, low, odd23);
    out[2] = _mm512_permutex2var_pd(even01, high, even23);
    out[3] = _mm512_permutex2var_pd(odd01, high, odd23);
}

M4X_FORCE_INLINE void m4x_dw_sub_from_last(m4x_dw *end, m4x_d4 v) {
    end[-1] = _mm512_sub_pd(m4x_dw_shield(end[-1]), m4x_dw_shield(m4x_dw_join(m4x_d4_splat(0), v)));
}
M4X_FORCE_INLINE m4x_fw m4x_fw_from_dw(m4x_dw low, m4x_dw high) {
    return _mm512_castpd_ps(m4x_dw_join(_mm256_castps_pd(_mm512_cvtpd_ps(low)),
                                        _mm256_castps_pd(_mm512_cvtpd_ps(high))));
}

#elif M4X_ISA >= M4X_ISA_AVX

typedef m4x_d4 m4x_dw;

#define m4x_dw_splat m4x_d4_splat
#define m4x_dw_load m4x_d4_load
#define m4x_dw_store m4x_d4_store
#define m4x_dw_mul m4x_d4_mul
#define m4x_dw_madd m4x_d4_madd

M4X_FORCE_INLINE m4x_dw m4x_dw_load_some(const double *p, size_t count) {
    return m4x_d4_join(m4x_d2_set(p[0], p[count > 1]),
                       m4x_d2_set(p[count > 2 ? 2 : count - 1], p[count - 1]));
}
M4X_FORCE_INLINE void m4x_dw_store_some(double *p, size_t count, m4x_dw a) {
    const m4x_d2 low = m4x_d4_low(a), high = m4x_d4_high(a);
    p[0] = m4x_d2_first(low);
    p[count > 1] = m4x_d2_first(m4x_d2_swap(low));
    p[count > 2 ? 2 : count - 1] = m4x_d2_first(high);
    p[count - 1] = m4x_d2_first(m4x_d2_swap(high));
}

#define M4X_DOUBLES_ACROSS 2
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *const *rows, size_t at) {
    const m4x_dw even = m4x_d4_join(m4x_d2_load(rows[0] + at), m4x_d2_load(rows[2] + at));
    const m4x_dw odd = m4x_d4_join(m4x_d2_load(rows[1] + at), m4x_d2_load(rows[3] + at));
    out[0] = _mm256_unpacklo_pd(even, odd);
    out[1] = _mm256_unpackhi_pd(even, odd);
}

M4X_FORCE_INLINE void m4x_dw_sub_from_last(m4x_dw *end, m4x_d4 v) {
    end[-1] = m4x_d4_sub(end[-1], v);
}
M4X_FORCE_INLINE m4x_fw m4x_fw_from_dw(m4x_dw low, m4x_dw high) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm256_cvtpd_ps(low)), _mm256_cvtpd_ps(high),
                                1);
}

#else

typedef m4x_d2 m4x_dw;

#define m4x_dw_splat m4x_d2_splat
#define m4x_dw_load m4x_d2_load
#define m4x_dw_store m4x_d2_store
#define m4x_dw_mul m4x_d2_mul
#define m4x_dw_madd m4x_d2_madd
#define m4x_fw_from_dw m4x_f4_from_d2

M4X_FORCE_INLINE m4x_dw m4x_dw_load_some(const double *p, size_t count) {
    return m4x_d2_set(p[0], p[count - 1]);
}
M4X_FORCE_INLINE void m4x_dw_store_some(double *p, size_t count, m4x_dw a) {
    p[0] = m4x_d2_first(a);
    p[count - 1] = m4x_d2_first(m4x_d2_swap(a));
}

#define M4X_DOUBLES_ACROSS 2
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *const *rows, size_t at) {
    const m4x_dw even = m4x_d2_load(rows[0] + at), odd = m4x_d2_load(rows[1] + at);
    out[0] = m4x_d2_zip_low(even, odd);
    out[1] = m4x_d2_zip_high(even, odd);
}

M4X_FORCE_INLINE void m4x_dw_sub_from_last(m4x_dw *end, m4x_d4 v) {
    end[-2] = m4x_d2_sub(end[-2], v.low);
    end[-1] = m4x_d2_sub(end[-1], v.high);
}

#endif
#endif
