/* What lengths and directions share in every dimension. Spare components are zero. */
#ifndef M4X_INLINE_LENGTH_H
#define M4X_INLINE_LENGTH_H

#include "../detail/f1.h"
#include "../mat4.h"

/* Marks a slow path that touches no memory, so a caller's loop need not reload after it. */
#if M4X_GNU
#define M4X_RARE_AND_PURE __attribute__((__cold__, __const__))
#else
#define M4X_RARE_AND_PURE
#endif

M4X_BEGIN_C
M4X_API M4X_RARE_AND_PURE float m4x_length_slow(float x, float y, float z, float w);
M4X_API M4X_RARE_AND_PURE m4x_vec4 m4x_normalize_slow(float x, float y, float z, float w);
M4X_END_C

/* Whether a sum of squares is from 2^-100 to 2^100, where neither overflow nor underflow has harmed
 * it. Fast-math cannot erase this test, as its limits are finite. */
M4X_FORCE_INLINE bool m4x_is_safe_square(float square) {
    return m4x_f1_is_between(square, 7.88860905e-31f, 1.2676506e30f);
}

/* The dot product in every lane, summed as m4x_vec4_dot() does. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_dot(m4x_f4 a, m4x_f4 b) {
    const m4x_f4 terms = m4x_f4_mul(a, b);
    const m4x_f4 pairs = m4x_f4_add(terms, M4X_F4_SWIZZLE(terms, 1, 0, 3, 2));
    return m4x_f4_add(pairs, M4X_F4_SWIZZLE(pairs, 2, 3, 0, 1));
}

/* Divides, because multiplying by a reciprocal would miss the axes by an ULP. */
M4X_FORCE_INLINE m4x_vec4 m4x_normalize_by(float x, float y, float z, float w, float square) {
    if (M4X_LIKELY(m4x_is_safe_square(square))) {
        return m4x_f4_to_vec4(
            m4x_f4_div(m4x_f4_set(x, y, z, w), m4x_f4_splat(m4x_f1_sqrt(square))));
    }
    return m4x_normalize_slow(x, y, z, w);
}

#endif
