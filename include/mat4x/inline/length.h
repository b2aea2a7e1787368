/* What lengths and directions share in every dimension. Spare components are zero. */
#ifndef M4X_INLINE_LENGTH_H
#define M4X_INLINE_LENGTH_H

#include "../detail/passing.h"
#include "../mat4.h"

/* Marks a slow path that touches no memory, so a caller's loop need not reload after it. The
 * library's own definition is not cold, which would optimise it for size. */
#if M4X_GNU && defined(M4X_BUILDING)
#define M4X_RARE_AND_PURE __attribute__((__const__))
#elif M4X_GNU
#define M4X_RARE_AND_PURE __attribute__((__cold__, __const__))
#else
#define M4X_RARE_AND_PURE
#endif

M4X_BEGIN_C
M4X_API M4X_RARE_AND_PURE float m4x_length_slow(float x, float y, float z, float w);
M4X_API M4X_RARE_AND_PURE m4x_vec4 m4x_normalize_slow(float x, float y, float z, float w);
M4X_END_C

/* Between these, neither overflow nor underflow has harmed a sum of squares. Fast-math cannot erase
 * a test against them, as they are finite. */
#define M4X_MIN_SAFE_SQUARE 7.88860905e-31f /* 2^-100 */
#define M4X_MAX_SAFE_SQUARE 1.2676506e30f   /* 2^100 */

M4X_FORCE_INLINE bool m4x_is_safe_square(float square) {
    return m4x_f1_is_between(square, M4X_MIN_SAFE_SQUARE, M4X_MAX_SAFE_SQUARE);
}

/* The dot product, in every lane. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_dot(m4x_f4 a, m4x_f4 b) {
    const m4x_f4 terms = m4x_f4_mul(a, b);
    const m4x_f4 pairs = m4x_f4_add(terms, M4X_F4_SWIZZLE(terms, 1, 0, 3, 2));
    return m4x_f4_add(pairs, M4X_F4_SWIZZLE(pairs, 2, 3, 0, 1));
}

/* Whether no lane of `gap` is larger than `tolerance` in size, or NaN. */
M4X_FORCE_INLINE bool m4x_f4_is_within(m4x_f4 gap, float tolerance) {
    return m4x_m4_all(m4x_f4_at_most(m4x_f4_abs(gap), m4x_f4_splat(tolerance)));
}

/* Whether two squares, and their product, are all safe. */
M4X_FORCE_INLINE bool m4x_are_safe_squares(float a, float b) {
    const float low = 8.8817842e-16f, high = 1.12589991e15f; /* 2^-50 and 2^50 */
    return m4x_f1_is_between(a, low, high) && m4x_f1_is_between(b, low, high);
}

/* `square` is that of the length, in every lane. Multiplying by a reciprocal would miss the axes by
 * an ULP. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_normalize_by(m4x_f4 v, m4x_f4 square) {
    if (M4X_LIKELY(m4x_is_safe_square(m4x_f4_first(square)))) {
        return m4x_f4_div(v, m4x_f4_sqrt(square));
    }
    const m4x_vec4 parts = m4x_f4_to_vec4(v),
                   unit = m4x_normalize_slow(parts.x, parts.y, parts.z, parts.w);
    return m4x_f4_set(unit.x, unit.y, unit.z, unit.w);
}

#endif
