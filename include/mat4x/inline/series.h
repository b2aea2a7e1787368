/* Polynomials in four lanes. A table starts at the constant term, and those for angles interpolate
 * their function at Chebyshev nodes. */
#ifndef M4X_INLINE_SERIES_H
#define M4X_INLINE_SERIES_H

#include "../detail/simd.h"
#include "../trig.h"

/* sin(a) / a in a^2, up to a right angle. */
static const float m4x_sinc_terms[5] = {1, -0.166666660f, 0.00833324212f, -1.98227380e-4f,
                                        2.63475165e-6f};

/* cos(a), likewise. */
static const float m4x_cosine_terms[6] = {
    1, -0.500000000f, 0.0416666594f, -0.00138886516f, 2.47745776e-05f, -2.62974680e-07f};

/* terms[i] + terms[i + 1] * x, or only the first if it is the last of `count`. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_two_terms(m4x_f4 x, const float *terms, size_t i, size_t count) {
    return i + 1 < count ? m4x_f4_madd(m4x_f4_splat(terms[i + 1]), x, m4x_f4_splat(terms[i]))
                         : m4x_f4_splat(terms[i]);
}

/* Horner's rule on pairs of terms, which halves its latency. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_polynomial(m4x_f4 x, const float *terms, size_t count) {
    const size_t last_pair = (count - 1) / 2 * 2;
    m4x_f4 sum = m4x_f4_two_terms(x, terms, last_pair, count);
    M4X_UNROLL
    for (size_t i = last_pair; i > 0; i -= 2) {
        sum = m4x_f4_madd(sum, m4x_f4_mul(x, x), m4x_f4_two_terms(x, terms, i - 2, count));
    }
    return sum;
}

#define M4X_TERMS(terms) (terms), sizeof(terms) / sizeof(float)

typedef struct m4x_f4_sine_cosine {
    m4x_f4 sine, cosine;
} m4x_f4_sine_cosine;

/* For angles up to a little over pi in size, within 3u. Unlike m4x_sincos(), that error is not
 * relative. */
M4X_FORCE_INLINE m4x_f4_sine_cosine m4x_f4_small_sincos(m4x_f4 angles) {
    const m4x_f4 size = m4x_f4_abs(angles);
    const m4x_f4 pi_excess = m4x_f4_splat(8.74227766e-8f); /* M4X_PI - pi */
    const m4x_f4 to_pi = m4x_f4_sub(m4x_f4_sub(m4x_f4_splat(M4X_PI), size), pi_excess);
    const m4x_f4 folded = m4x_f4_min(to_pi, size), square = m4x_f4_mul(folded, folded);
    const m4x_f4_sine_cosine result = {
        m4x_f4_mul(m4x_f4_flip_sign(folded, angles),
                   m4x_f4_polynomial(square, M4X_TERMS(m4x_sinc_terms))),
        m4x_f4_flip_sign(m4x_f4_polynomial(square, M4X_TERMS(m4x_cosine_terms)),
                         m4x_f4_sub(to_pi, size))};
    return result;
}

#endif
