/* Four doubles, a column of an m4x_dmat4: one AVX register, or two of d2.h. */
#ifndef M4X_DETAIL_D4_H
#define M4X_DETAIL_D4_H

#include "d2.h"

#if M4X_ISA >= M4X_ISA_AVX

typedef __m256d m4x_d4;

M4X_FORCE_INLINE m4x_d4 m4x_d4_join(m4x_d2 low, m4x_d2 high) {
    return _mm256_insertf128_pd(_mm256_castpd128_pd256(low), high, 1);
}
M4X_FORCE_INLINE m4x_d2 m4x_d4_low(m4x_d4 a) { return _mm256_castpd256_pd128(a); }
M4X_FORCE_INLINE m4x_d2 m4x_d4_high(m4x_d4 a) { return _mm256_extractf128_pd(a, 1); }
M4X_FORCE_INLINE m4x_d4 m4x_d4_splat(double x) { return _mm256_set1_pd(x); }
M4X_FORCE_INLINE m4x_d4 m4x_d4_load(const double *p) { return _mm256_loadu_pd(p); }
M4X_FORCE_INLINE void m4x_d4_store(double *p, m4x_d4 a) { _mm256_storeu_pd(p, a); }

M4X_FORCE_INLINE m4x_d4 m4x_d4_shield(m4x_d4 a) {
    M4X_SHIELD(a);
    return a;
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_add(m4x_d4 a, m4x_d4 b) {
    return _mm256_add_pd(m4x_d4_shield(a), m4x_d4_shield(b));
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_sub(m4x_d4 a, m4x_d4 b) {
    return _mm256_sub_pd(m4x_d4_shield(a), m4x_d4_shield(b));
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_mul(m4x_d4 a, m4x_d4 b) {
    return m4x_d4_shield(_mm256_mul_pd(a, b));
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_madd(m4x_d4 a, m4x_d4 b, m4x_d4 c) {
#if M4X_FUSED
    return _mm256_fmadd_pd(a, b, c);
#else
    return m4x_d4_add(m4x_d4_mul(a, b), c);
#endif
}

#else

typedef struct m4x_d4 {
    m4x_d2 low, high;
} m4x_d4;

M4X_ALWAYS_INLINE m4x_d4 m4x_d4_join(m4x_d2 low, m4x_d2 high) {
    const m4x_d4 result = {low, high};
    return result;
}
M4X_FORCE_INLINE m4x_d2 m4x_d4_low(m4x_d4 a) { return a.low; }
M4X_FORCE_INLINE m4x_d2 m4x_d4_high(m4x_d4 a) { return a.high; }
M4X_ALWAYS_INLINE m4x_d4 m4x_d4_splat(double x) {
    return m4x_d4_join(m4x_d2_splat(x), m4x_d2_splat(x));
}
M4X_ALWAYS_INLINE m4x_d4 m4x_d4_load(const double *p) {
    return m4x_d4_join(m4x_d2_load(p), m4x_d2_load(p + 2));
}
M4X_FORCE_INLINE void m4x_d4_store(double *p, m4x_d4 a) {
    m4x_d2_store(p, a.low);
    m4x_d2_store(p + 2, a.high);
}

M4X_FORCE_INLINE m4x_d4 m4x_d4_add(m4x_d4 a, m4x_d4 b) {
    return m4x_d4_join(m4x_d2_add(a.low, b.low), m4x_d2_add(a.high, b.high));
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_mul(m4x_d4 a, m4x_d4 b) {
    return m4x_d4_join(m4x_d2_mul(a.low, b.low), m4x_d2_mul(a.high, b.high));
}
M4X_FORCE_INLINE m4x_d4 m4x_d4_madd(m4x_d4 a, m4x_d4 b, m4x_d4 c) {
    return m4x_d4_join(m4x_d2_madd(a.low, b.low, c.low), m4x_d2_madd(a.high, b.high, c.high));
}

#endif
#endif
