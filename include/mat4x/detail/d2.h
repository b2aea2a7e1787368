/* Doubles, one (`d1`) and two (m4x_d2) at a time. The words mean what those of scalar.h do, and
 * the plain C at the end is the reference for the others. */
#ifndef M4X_DETAIL_D2_H
#define M4X_DETAIL_D2_H

#include "simd.h"

M4X_FORCE_INLINE double m4x_d1_shield(double a) {
    M4X_SHIELD(a);
    return a;
}
M4X_FORCE_INLINE double m4x_d1_add(double a, double b) {
    return m4x_d1_shield(a) + m4x_d1_shield(b);
}
M4X_FORCE_INLINE double m4x_d1_sub(double a, double b) {
    return m4x_d1_shield(a) - m4x_d1_shield(b);
}
M4X_FORCE_INLINE double m4x_d1_mul(double a, double b) { return m4x_d1_shield(a * b); }

/* Clang by default fuses only within one expression. */
M4X_FORCE_INLINE double m4x_d1_madd(double a, double b, double c) {
#ifdef MAT4X_REPRODUCIBLE
    return m4x_d1_add(m4x_d1_mul(a, b), c);
#else
    return a * b + c;
#endif
}

#if M4X_ISA == M4X_ISA_SIMDE || M4X_ISA >= M4X_ISA_SSE2

#if M4X_ISA == M4X_ISA_SIMDE
typedef simde__m128d m4x_d2;
#else
typedef __m128d m4x_d2;
#endif

M4X_FORCE_INLINE m4x_d2 m4x_d2_set(double x, double y) { return M4X_MM(setr_pd)(x, y); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_splat(double x) { return M4X_MM(set1_pd)(x); }
M4X_FORCE_INLINE double m4x_d2_first(m4x_d2 a) { return M4X_MM(cvtsd_f64)(a); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_load(const double *p) { return M4X_MM(loadu_pd)(p); }
M4X_FORCE_INLINE void m4x_d2_store(double *p, m4x_d2 a) { M4X_MM(storeu_pd)(p, a); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_zip_low(m4x_d2 a, m4x_d2 b) { return M4X_MM(unpacklo_pd)(a, b); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_zip_high(m4x_d2 a, m4x_d2 b) { return M4X_MM(unpackhi_pd)(a, b); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_swap(m4x_d2 a) { return M4X_MM(shuffle_pd)(a, a, 1); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_abs(m4x_d2 a) {
    return M4X_MM(and_pd)(a, M4X_MM(castsi128_pd)(M4X_MM(set1_epi64x)(INT64_MAX)));
}

M4X_FORCE_INLINE m4x_d2 m4x_d2_shield(m4x_d2 a) {
    M4X_SHIELD(a);
    return a;
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_add(m4x_d2 a, m4x_d2 b) {
    return M4X_MM(add_pd)(m4x_d2_shield(a), m4x_d2_shield(b));
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_sub(m4x_d2 a, m4x_d2 b) {
    return M4X_MM(sub_pd)(m4x_d2_shield(a), m4x_d2_shield(b));
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_mul(m4x_d2 a, m4x_d2 b) {
    return m4x_d2_shield(M4X_MM(mul_pd)(a, b));
}

M4X_FORCE_INLINE double m4x_d1_sqrt(double a) {
    return m4x_d2_first(M4X_MM(sqrt_pd)(m4x_d2_splat(a)));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_d2(m4x_d2 low, m4x_d2 high) {
    return M4X_MM(movelh_ps)(M4X_MM(cvtpd_ps)(low), M4X_MM(cvtpd_ps)(high));
}

#elif M4X_ISA == M4X_ISA_NEON && defined(M4X_ARCH_ARM64)

typedef float64x2_t m4x_d2;

M4X_FORCE_INLINE m4x_d2 m4x_d2_set(double x, double y) {
    return vsetq_lane_f64(y, vdupq_n_f64(x), 1);
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_splat(double x) { return vdupq_n_f64(x); }
M4X_FORCE_INLINE double m4x_d2_first(m4x_d2 a) { return vgetq_lane_f64(a, 0); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_load(const double *p) { return vld1q_f64(p); }
M4X_FORCE_INLINE void m4x_d2_store(double *p, m4x_d2 a) { vst1q_f64(p, a); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_zip_low(m4x_d2 a, m4x_d2 b) { return vzip1q_f64(a, b); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_zip_high(m4x_d2 a, m4x_d2 b) { return vzip2q_f64(a, b); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_swap(m4x_d2 a) { return vextq_f64(a, a, 1); }
M4X_FORCE_INLINE m4x_d2 m4x_d2_abs(m4x_d2 a) { return vabsq_f64(a); }

M4X_FORCE_INLINE m4x_d2 m4x_d2_shield(m4x_d2 a) {
    M4X_SHIELD(a);
    return a;
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_add(m4x_d2 a, m4x_d2 b) {
    return vaddq_f64(m4x_d2_shield(a), m4x_d2_shield(b));
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_sub(m4x_d2 a, m4x_d2 b) {
    return vsubq_f64(m4x_d2_shield(a), m4x_d2_shield(b));
}
M4X_FORCE_INLINE m4x_d2 m4x_d2_mul(m4x_d2 a, m4x_d2 b) { return m4x_d2_shield(vmulq_f64(a, b)); }

M4X_FORCE_INLINE double m4x_d1_sqrt(double a) { return vget_lane_f64(vsqrt_f64(vdup_n_f64(a)), 0); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_d2(m4x_d2 low, m4x_d2 high) {
    return vcvt_high_f32_f64(vcvt_f32_f64(low), high);
}

#else /* ARMv7 too, whose NEON has no doubles */

typedef struct m4x_d2 {
    double x, y;
} m4x_d2;

static inline m4x_d2 m4x_d2_set(double x, double y) {
    const m4x_d2 result = {x, y};
    return result;
}
static inline m4x_d2 m4x_d2_splat(double x) { return m4x_d2_set(x, x); }
static inline double m4x_d2_first(m4x_d2 a) { return a.x; }
static inline m4x_d2 m4x_d2_load(const double *p) { return m4x_d2_set(p[0], p[1]); }
static inline void m4x_d2_store(double *p, m4x_d2 a) { p[0] = a.x, p[1] = a.y; }
static inline m4x_d2 m4x_d2_zip_low(m4x_d2 a, m4x_d2 b) { return m4x_d2_set(a.x, b.x); }
static inline m4x_d2 m4x_d2_zip_high(m4x_d2 a, m4x_d2 b) { return m4x_d2_set(a.y, b.y); }
static inline m4x_d2 m4x_d2_swap(m4x_d2 a) { return m4x_d2_set(a.y, a.x); }
static inline m4x_d2 m4x_d2_abs(m4x_d2 a) {
    uint64_t bits[2];
    M4X_MEMCPY(bits, &a, sizeof a);
    bits[0] &= INT64_MAX, bits[1] &= INT64_MAX;
    M4X_MEMCPY(&a, bits, sizeof a);
    return a;
}

static inline m4x_d2 m4x_d2_add(m4x_d2 a, m4x_d2 b) {
    return m4x_d2_set(m4x_d1_add(a.x, b.x), m4x_d1_add(a.y, b.y));
}
static inline m4x_d2 m4x_d2_sub(m4x_d2 a, m4x_d2 b) {
    return m4x_d2_set(m4x_d1_sub(a.x, b.x), m4x_d1_sub(a.y, b.y));
}
static inline m4x_d2 m4x_d2_mul(m4x_d2 a, m4x_d2 b) {
    return m4x_d2_set(m4x_d1_mul(a.x, b.x), m4x_d1_mul(a.y, b.y));
}

static inline double m4x_d1_sqrt(double a) {
#if M4X_GNU
    return __builtin_sqrt(a);
#else
    return sqrt(a);
#endif
}

/* Rounds four doubles to floats. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_d2(m4x_d2 low, m4x_d2 high) {
    return m4x_f4_set((float)low.x, (float)low.y, (float)high.x, (float)high.y);
}

#endif

M4X_FORCE_INLINE m4x_d2 m4x_d2_madd(m4x_d2 a, m4x_d2 b, m4x_d2 c) {
#if !M4X_FUSED
    return m4x_d2_add(m4x_d2_mul(a, b), c);
#elif M4X_ISA == M4X_ISA_NEON
    return vfmaq_f64(c, a, b);
#else
    return _mm_fmadd_pd(a, b, c);
#endif
}

#endif
