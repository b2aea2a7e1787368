/* Between registers and the structs that functions take and return. Inlined, these are plain loads
 * and copies: they differ for the compiled copy, whose calls are real. */
#ifndef M4X_DETAIL_PASSING_H
#define M4X_DETAIL_PASSING_H

#include "../types.h"
#include "f1.h"

/* On x86-64, floats travel two to a register, and unoptimised GCC code copies larger structs in
 * such pairs too. GCC would join them with a load, which stalls. */
#if defined(M4X_EMIT_COMPILED_COPY) && defined(__x86_64__) && M4X_ISA == M4X_ISA_SSE2 && \
    !defined(__clang__) && !defined(_WIN32)
#define M4X_PASSES_PAIRS 1
#else
#define M4X_PASSES_PAIRS 0
#endif

/* Four floats of a matrix that may have just been passed. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_load_passed(const float *p) {
#if M4X_PASSES_PAIRS
    double low, high;
    M4X_MEMCPY(&low, p, sizeof low);
    M4X_MEMCPY(&high, p + 2, sizeof high);
    M4X_HIDE(low);
    return _mm_castpd_ps(_mm_setr_pd(low, high));
#else
    return m4x_f4_load(p);
#endif
}

/* The m4x_vec4 or m4x_quat at `p`, which on other targets arrives a float to a register. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_from_argument(const void *p) {
    const float *const v = (const float *)p;
#if defined(M4X_EMIT_COMPILED_COPY) && !M4X_PASSES_PAIRS
    return m4x_f4_set(m4x_f1_shield(v[0]), m4x_f1_shield(v[1]), m4x_f1_shield(v[2]),
                      m4x_f1_shield(v[3]));
#else
    return m4x_f4_load_passed(v);
#endif
}

#if M4X_PASSES_PAIRS

/* Leaves the x and y of an argument as they are, but has GCC part them with a shuffle. It matters
 * in a function of a few instructions. */
#define M4X_RECEIVE(v) m4x_receive_pair(&(v).x, &(v).y)

M4X_FORCE_INLINE void m4x_receive_pair(float *x, float *y) {
    m4x_f4 pair = m4x_f4_load2(x);
    M4X_HIDE(pair);
    *x = pair[0];
    *y = pair[1];
}

typedef union m4x_pairs {
    float __attribute__((__vector_size__(8))) pairs[2];
    m4x_vec4 vec4;
    m4x_quat quat;
} m4x_pairs;

M4X_FORCE_INLINE m4x_pairs m4x_f4_to_pairs(m4x_f4 a) {
    m4x_pairs result = {{{a[0], a[1]}, {a[2], a[3]}}};
    M4X_HIDE(result.pairs[0]);
    M4X_HIDE(result.pairs[1]);
    return result;
}

#else
#define M4X_RECEIVE(v) (void)0
#endif
#endif
