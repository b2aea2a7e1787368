/* The widest register of doubles: m4x_dw has M4X_DOUBLE_LANES, half as many as m4x_fw has floats.
 * Besides the arithmetic of d2.h:
 *
 *   load_some(p, count)         from one double to a full register. Spare lanes repeat the last or
 *                               are quiet NaNs, and so raise no exception of their own.
 *   store_some(p, count, a)     the same doubles back, where spare lanes may stand in for the last.
 *                               Neither touches any other byte.
 *   load_across(out, p, at, n)  lane i of out[j] is p[at[i] + j], for the first n of
 *                               M4X_DOUBLES_ACROSS registers. It reads no other double.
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

/* One or two doubles. */
M4X_FORCE_INLINE m4x_d2 m4x_d2_load_row(const double *p, size_t count) {
    return M4X_LIKELY(count == 2) ? m4x_d2_load(p) : m4x_d2_splat(*p);
}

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

#define M4X_DOUBLES_ACROSS 8
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *p, const size_t *rows,
                                         size_t count) {
    m4x_dw pairs[8], fours[8];
    M4X_UNROLL
    for (size_t i = 0; i < 8; i += 2) {
        m4x_dw even = _mm512_maskz_loadu_pd(m4x_dw_first_lanes(count), p + rows[i]),
               odd = _mm512_maskz_loadu_pd(m4x_dw_first_lanes(count), p + rows[i + 1]);
        M4X_HIDE(even); /* or each is loaded twice */
        M4X_HIDE(odd);
        pairs[i] = _mm512_unpacklo_pd(even, odd);
        pairs[i + 1] = _mm512_unpackhi_pd(even, odd);
    }
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const size_t at = i / 2 * 4 + i % 2;
        fours[at] = _mm512_shuffle_f64x2(pairs[at], pairs[at + 2], 0x88);
        fours[at + 2] = _mm512_shuffle_f64x2(pairs[at], pairs[at + 2], 0xDD);
    }
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        out[i] = _mm512_shuffle_f64x2(fours[i], fours[i + 4], 0x88);
        out[i + 4] = _mm512_shuffle_f64x2(fours[i], fours[i + 4], 0xDD);
    }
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
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *p, const size_t *rows,
                                         size_t count) {
    const m4x_dw even =
        m4x_d4_join(m4x_d2_load_row(p + rows[0], count), m4x_d2_load_row(p + rows[2], count));
    const m4x_dw odd =
        m4x_d4_join(m4x_d2_load_row(p + rows[1], count), m4x_d2_load_row(p + rows[3], count));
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
M4X_FORCE_INLINE void m4x_dw_load_across(m4x_dw *out, const double *p, const size_t *rows,
                                         size_t count) {
    const m4x_dw even = m4x_d2_load_row(p + rows[0], count),
                 odd = m4x_d2_load_row(p + rows[1], count);
    out[0] = m4x_d2_zip_low(even, odd);
    out[1] = m4x_d2_zip_high(even, odd);
}

M4X_FORCE_INLINE void m4x_dw_sub_from_last(m4x_dw *end, m4x_d4 v) {
    end[-2] = m4x_d2_sub(end[-2], v.low);
    end[-1] = m4x_d2_sub(end[-1], v.high);
}

#endif
#endif
