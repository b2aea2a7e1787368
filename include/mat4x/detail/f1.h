/* The vocabulary for single floats. It is plain C, so that a caller's loops still vectorise, unless
 * the build is reproducible and the caller's compiler could fuse a multiply with an add. */
#ifndef M4X_DETAIL_F1_H
#define M4X_DETAIL_F1_H

#include "simd.h"

/* M4X_HIDE for a float. */
#if !M4X_GNU || defined(__wasm__)
#define M4X_F1_HIDE(variable) (void)0
#elif defined(__SSE2_MATH__)
#define M4X_F1_HIDE(variable) __asm__("" : "+v"(variable))
#elif defined(M4X_ARCH_ARM64)
#define M4X_F1_HIDE(variable) __asm__("" : "+w"(variable))
#elif defined(M4X_ARCH_ARM32) && defined(__ARM_FP)
#define M4X_F1_HIDE(variable) __asm__("" : "+t"(variable))
#else
#define M4X_F1_HIDE(variable) __asm__("" : "+m"(variable))
#endif

#if defined(MAT4X_REPRODUCIBLE) && !defined(M4X_BUILDING) && \
    (!defined(M4X_ARCH_X86) || defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__))
#define M4X_F1_SHIELD M4X_F1_HIDE
#elif defined(M4X_EMIT_COMPILED_COPY)
/* Arguments arrive in pieces, which GCC would join into a vector through a stalling load. */
#define M4X_F1_SHIELD M4X_F1_HIDE
#else
#define M4X_F1_SHIELD(variable) (void)0
#endif

#ifdef __clang__
#define M4X_F1_KEEP_GUARDED M4X_F1_HIDE
#else
#define M4X_F1_KEEP_GUARDED(variable) (void)0
#endif

M4X_FORCE_INLINE float m4x_f1_shield(float a) {
    M4X_F1_SHIELD(a);
    return a;
}

M4X_FORCE_INLINE float m4x_f1_add(float a, float b) { return m4x_f1_shield(a) + m4x_f1_shield(b); }
M4X_FORCE_INLINE float m4x_f1_sub(float a, float b) { return m4x_f1_shield(a) - m4x_f1_shield(b); }
M4X_FORCE_INLINE float m4x_f1_mul(float a, float b) { return m4x_f1_shield(a * b); }
M4X_FORCE_INLINE float m4x_f1_negate(float a) { return -m4x_f1_shield(a); }

/* a * b + c and c - a * b. Clang by default fuses only within one expression. */

M4X_FORCE_INLINE float m4x_f1_madd(float a, float b, float c) {
#ifdef MAT4X_REPRODUCIBLE
    return m4x_f1_add(m4x_f1_mul(a, b), c);
#else
    return m4x_f1_shield(a) * b + c;
#endif
}

M4X_FORCE_INLINE float m4x_f1_nmadd(float a, float b, float c) {
#if defined(MAT4X_REPRODUCIBLE) || defined(M4X_BUILDING)
    return m4x_f1_sub(c, m4x_f1_mul(a, b));
#else
    return c - a * b;
#endif
}

/* The quotient is hidden too, or Clang does two at once beside spare lanes of 0 / 0. It is
 * shielded because a division by a power of two becomes a multiply. */
M4X_FORCE_INLINE float m4x_f1_div(float a, float b) {
    M4X_F1_KEEP_GUARDED(b);
    float quotient = a / b;
    M4X_F1_KEEP_GUARDED(quotient);
    return m4x_f1_shield(quotient);
}

/* The built-in would test for a negative argument, to set errno. */
M4X_FORCE_INLINE float m4x_f1_sqrt(float a) {
#if M4X_GNU && (defined(__NO_MATH_ERRNO__) || M4X_ISA == M4X_ISA_SCALAR || \
                M4X_ISA == M4X_ISA_SIMDE || defined(M4X_ARCH_ARM32))
    M4X_F1_KEEP_GUARDED(a);
    float root = __builtin_sqrtf(a);
    M4X_F1_KEEP_GUARDED(root);
    return root;
#elif M4X_GNU && !defined(__clang__) && M4X_ISA >= M4X_ISA_SSE2
    m4x_f4 first; /* GCC has no other way to leave the spare lanes as they are */
    __asm__("" : "=x"(first) : "0"(a));
    return m4x_f4_first(_mm_sqrt_ss(first));
#else
    return m4x_f4_first(m4x_f4_sqrt(m4x_f4_splat(a)));
#endif
}

M4X_FORCE_INLINE uint32_t m4x_f1_bits(float a) {
    uint32_t bits;
    M4X_MEMCPY(&bits, &a, sizeof bits);
    return bits;
}

M4X_FORCE_INLINE float m4x_f1_from_bits(uint32_t bits) {
    float a;
    M4X_MEMCPY(&a, &bits, sizeof a);
    return a;
}

/* `a`, negated where the sign bit of `b` is set. */
M4X_FORCE_INLINE float m4x_f1_flip_sign(float a, float b) {
    return m4x_f1_from_bits(m4x_f1_bits(a) ^ (m4x_f1_bits(b) & 0x80000000u));
}

M4X_FORCE_INLINE float m4x_f1_abs(float a) {
#if M4X_GNU
    return __builtin_fabsf(m4x_f1_shield(a));
#else
    return m4x_f1_flip_sign(a, a);
#endif
}

/* Both give `b` on a tie or a NaN. */
M4X_FORCE_INLINE float m4x_f1_min(float a, float b) { return a < b ? a : b; }
M4X_FORCE_INLINE float m4x_f1_max(float a, float b) { return a > b ? a : b; }

/* min(max(a, low), high). With constant limits, GCC would skip the second test after the first, and
 * vectorise the resulting branches badly. */
M4X_FORCE_INLINE float m4x_f1_clamp(float a, float low, float high) {
#if M4X_GNU && !defined(__clang__)
    if (__builtin_constant_p(low) && __builtin_constant_p(high)) {
        const float capped = m4x_f1_min(a, high), least = m4x_f1_min(low, high);
        return a > low ? capped : least;
    }
#endif
    return m4x_f1_min(m4x_f1_max(a, low), high);
}

/* low <= a < high, for positive limits. It is one comparison, false for NaN and quiet. */
M4X_FORCE_INLINE bool m4x_f1_is_between(float a, float low, float high) {
    return m4x_f1_bits(a) - m4x_f1_bits(low) < m4x_f1_bits(high) - m4x_f1_bits(low);
}

#endif
