/* The 128-bit vocabulary in plain C: the reference for every other instruction set. */
#ifndef M4X_DETAIL_SCALAR_H
#define M4X_DETAIL_SCALAR_H

#include "isa.h"

#if !M4X_GNU
#include <math.h>
#endif

/* An array is passed in pieces, which would make the library's scalar back end half as large again.
 */
typedef struct m4x_f4 {
#if defined(M4X_FOR_SIZE) && M4X_GNU && (defined(__x86_64__) || defined(__aarch64__))
    float lane __attribute__((__vector_size__(16)));
#else
    float lane[4];
#endif
} m4x_f4;

typedef uint32_t m4x_m4; /* one bit per lane */

/* Not forced inline, so that a debugger steps into each word and unoptimised frames stay small. */

static inline m4x_f4 m4x_f4_set(float x, float y, float z, float w) {
    const m4x_f4 result = {{x, y, z, w}};
    return result;
}

static inline m4x_f4 m4x_f4_splat(float x) { return m4x_f4_set(x, x, x, x); }

static inline float m4x_f4_first(m4x_f4 a) { return a.lane[0]; }

/* Loads and stores need the alignment of a float. Those of two or three floats touch no other
 * bytes, and load zeros into the other lanes. */

static inline m4x_f4 m4x_f4_load(const float *p) { return m4x_f4_set(p[0], p[1], p[2], p[3]); }

static inline m4x_f4 m4x_f4_load2(const float *p) { return m4x_f4_set(p[0], p[1], 0.0f, 0.0f); }

static inline m4x_f4 m4x_f4_load3(const float *p) { return m4x_f4_set(p[0], p[1], p[2], 0.0f); }

static inline void m4x_f4_store(float *p, m4x_f4 a) { M4X_MEMCPY(p, &a, 4 * sizeof(float)); }

static inline void m4x_f4_store3(float *p, m4x_f4 a) { M4X_MEMCPY(p, &a, 3 * sizeof(float)); }

/* Lane numbers are constants. */
#define M4X_F4_SHUFFLE(a, b, i, j, k, l) m4x_f4_shuffle(a, b, i, j, k, l)
#define M4X_F4_SWIZZLE(a, i, j, k, l) m4x_f4_shuffle(a, a, i, j, k, l)

static inline m4x_f4 m4x_f4_shuffle(m4x_f4 a, m4x_f4 b, int i, int j, int k, int l) {
    return m4x_f4_set(a.lane[i], a.lane[j], b.lane[k], b.lane[l]);
}

static inline m4x_f4 m4x_f4_zip_low(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_set(a.lane[0], b.lane[0], a.lane[1], b.lane[1]);
}

static inline m4x_f4 m4x_f4_zip_high(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_set(a.lane[2], b.lane[2], a.lane[3], b.lane[3]);
}

/* Arithmetic is correctly rounded: no estimates. */

/* At -Os GCC would take these loops through memory. Written out, they have Clang compute spare
 * lanes that can raise an exception. */
#if defined(M4X_FOR_SIZE) && M4X_GNU && !defined(__clang__) && defined(__OPTIMIZE__)
#define M4X_UNROLL_LANES _Pragma("GCC unroll 4")
#else
#define M4X_UNROLL_LANES
#endif

static inline m4x_f4 m4x_f4_add(m4x_f4 a, m4x_f4 b) {
    M4X_SHIELD(a);
    M4X_SHIELD(b);
    M4X_UNROLL_LANES
    for (int i = 0; i < 4; i++) {
        a.lane[i] += b.lane[i];
    }
    return a;
}

static inline m4x_f4 m4x_f4_sub(m4x_f4 a, m4x_f4 b) {
    M4X_SHIELD(a);
    M4X_SHIELD(b);
    M4X_UNROLL_LANES
    for (int i = 0; i < 4; i++) {
        a.lane[i] -= b.lane[i];
    }
    return a;
}

static inline m4x_f4 m4x_f4_mul(m4x_f4 a, m4x_f4 b) {
    M4X_UNROLL_LANES
    for (int i = 0; i < 4; i++) {
        a.lane[i] *= b.lane[i];
    }
    M4X_SHIELD(a);
    return a;
}

/* Without volatile, Clang does two lanes at once beside spare ones that can raise an exception. */

static inline m4x_f4 m4x_f4_div(m4x_f4 a, m4x_f4 b) {
    for (int i = 0; i < 4; i++) {
        volatile float lane = b.lane[i];
        lane = a.lane[i] / lane;
        a.lane[i] = lane;
    }
    return a;
}

static inline m4x_f4 m4x_f4_sqrt(m4x_f4 a) {
    for (int i = 0; i < 4; i++) {
        volatile float lane = a.lane[i];
#if M4X_GNU
        lane = __builtin_sqrtf(lane);
#else
        lane = sqrtf(lane);
#endif
        a.lane[i] = lane;
    }
    return a;
}

/* a * b + c and c - a * b, which round once where M4X_FUSED is set. */

static inline m4x_f4 m4x_f4_madd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_add(m4x_f4_mul(a, b), c);
}

static inline m4x_f4 m4x_f4_nmadd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_sub(c, m4x_f4_mul(a, b));
}

/* `a`, negated where the sign bit of `b` is set. */
static inline m4x_f4 m4x_f4_flip_sign(m4x_f4 a, m4x_f4 b) {
    uint32_t bits[4];
    M4X_MEMCPY(bits, &b, sizeof bits);
    for (int i = 0; i < 4; i++) {
        a.lane[i] = bits[i] >> 31 ? -a.lane[i] : a.lane[i];
    }
    return a;
}

static inline m4x_f4 m4x_f4_abs(m4x_f4 a) { return m4x_f4_flip_sign(a, a); }

/* Comparisons are false for NaN. */

static inline m4x_m4 m4x_f4_less(m4x_f4 a, m4x_f4 b) {
    m4x_m4 mask = 0;
    for (int i = 0; i < 4; i++) {
        mask |= a.lane[i] < b.lane[i] ? 1u << i : 0;
    }
    return mask;
}

static inline m4x_m4 m4x_f4_equal(m4x_f4 a, m4x_f4 b) {
    m4x_m4 mask = 0;
    for (int i = 0; i < 4; i++) {
        mask |= a.lane[i] >= b.lane[i] && a.lane[i] <= b.lane[i] ? 1u << i : 0;
    }
    return mask;
}

static inline m4x_m4 m4x_f4_at_most(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_less(a, b) | m4x_f4_equal(a, b);
}

static inline m4x_m4 m4x_m4_and(m4x_m4 a, m4x_m4 b) { return a & b; }

static inline m4x_m4 m4x_m4_or(m4x_m4 a, m4x_m4 b) { return a | b; }

static inline uint32_t m4x_m4_bits(m4x_m4 mask) { return mask; }

static inline bool m4x_m4_all(m4x_m4 mask) { return mask == 0xF; }

static inline m4x_f4 m4x_f4_select(m4x_m4 mask, m4x_f4 if_set, m4x_f4 if_clear) {
    for (int i = 0; i < 4; i++) {
        if_set.lane[i] = mask >> i & 1 ? if_set.lane[i] : if_clear.lane[i];
    }
    return if_set;
}

/* Both give `b` on a tie or a NaN. */

static inline m4x_f4 m4x_f4_min(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_select(m4x_f4_less(a, b), a, b);
}

static inline m4x_f4 m4x_f4_max(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_select(m4x_f4_less(b, a), a, b);
}

/* The larger of |a| and |b|. If one is NaN, instruction sets differ on which they give. */
static inline m4x_f4 m4x_f4_max_abs(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_max(m4x_f4_abs(a), m4x_f4_abs(b));
}

/* The same, for lanes that are known not to be negative. */
static inline m4x_f4 m4x_f4_max_size(m4x_f4 a, m4x_f4 b) { return m4x_f4_max(a, b); }

#endif
