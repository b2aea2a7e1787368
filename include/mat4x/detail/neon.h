/* The 128-bit vocabulary for AArch64 and ARMv7. scalar.h says what each word means. */
#ifndef M4X_DETAIL_NEON_H
#define M4X_DETAIL_NEON_H

#include "isa.h"

#include <arm_neon.h>

typedef float32x4_t m4x_f4;
typedef uint32x4_t m4x_m4;

M4X_FORCE_INLINE m4x_f4 m4x_f4_splat(float x) { return vdupq_n_f32(x); }
M4X_FORCE_INLINE float m4x_f4_first(m4x_f4 a) { return vgetq_lane_f32(a, 0); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_load(const float *p) { return vld1q_f32(p); }
M4X_FORCE_INLINE void m4x_f4_store(float *p, m4x_f4 a) { vst1q_f32(p, a); }

M4X_FORCE_INLINE m4x_f4 m4x_f4_set(float x, float y, float z, float w) {
    return vsetq_lane_f32(w, vsetq_lane_f32(z, vsetq_lane_f32(y, vdupq_n_f32(x), 1), 2), 3);
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_load2(const float *p) {
    return vcombine_f32(vld1_f32(p), vdup_n_f32(0.0f));
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_load3(const float *p) {
    return vcombine_f32(vld1_f32(p), vld1_lane_f32(p + 2, vdup_n_f32(0.0f), 0));
}

M4X_FORCE_INLINE void m4x_f4_store3(float *p, m4x_f4 a) {
    vst1_f32(p, vget_low_f32(a));
    vst1q_lane_f32(p + 2, a, 2);
}

/* The compiler picks the dup, ext, zip or tbl, and folds a lane's splat into a multiply by lane. */
#if defined(__clang__) || (M4X_GNU && __GNUC__ >= 12)
#define M4X_F4_SHUFFLE(a, b, i, j, k, l) \
    ((m4x_f4)__builtin_shufflevector(a, b, i, j, (k) + 4, (l) + 4))
#define M4X_F4_SWIZZLE(a, i, j, k, l) ((m4x_f4)__builtin_shufflevector(a, a, i, j, k, l))
#else
#define M4X_F4_SHUFFLE(a, b, i, j, k, l)                                         \
    m4x_f4_set(vgetq_lane_f32(a, i), vgetq_lane_f32(a, j), vgetq_lane_f32(b, k), \
               vgetq_lane_f32(b, l))
#define M4X_F4_SWIZZLE(a, i, j, k, l)                                           \
    ((i) == (j) && (j) == (k) && (k) == (l) ? vdupq_n_f32(vgetq_lane_f32(a, i)) \
                                            : M4X_F4_SHUFFLE(a, a, i, j, k, l))
#endif

M4X_FORCE_INLINE m4x_f4 m4x_f4_zip_low(m4x_f4 a, m4x_f4 b) { return vzipq_f32(a, b).val[0]; }
M4X_FORCE_INLINE m4x_f4 m4x_f4_zip_high(m4x_f4 a, m4x_f4 b) { return vzipq_f32(a, b).val[1]; }

M4X_FORCE_INLINE m4x_f4 m4x_f4_shield(m4x_f4 a) {
    M4X_SHIELD(a);
    return a;
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_add(m4x_f4 a, m4x_f4 b) {
    return vaddq_f32(m4x_f4_shield(a), m4x_f4_shield(b));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_sub(m4x_f4 a, m4x_f4 b) {
    return vsubq_f32(m4x_f4_shield(a), m4x_f4_shield(b));
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_mul(m4x_f4 a, m4x_f4 b) { return m4x_f4_shield(vmulq_f32(a, b)); }

#if M4X_FUSED
M4X_FORCE_INLINE m4x_f4 m4x_f4_madd(m4x_f4 a, m4x_f4 b, m4x_f4 c) { return vfmaq_f32(c, a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_nmadd(m4x_f4 a, m4x_f4 b, m4x_f4 c) { return vfmsq_f32(c, a, b); }
#else
M4X_FORCE_INLINE m4x_f4 m4x_f4_madd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_add(m4x_f4_mul(a, b), c);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_nmadd(m4x_f4 a, m4x_f4 b, m4x_f4 c) {
    return m4x_f4_sub(c, m4x_f4_mul(a, b));
}
#endif

M4X_FORCE_INLINE m4x_f4 m4x_f4_flip_sign(m4x_f4 a, m4x_f4 b) {
    const uint32x4_t sign = vandq_u32(vreinterpretq_u32_f32(b), vdupq_n_u32(0x80000000u));
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), sign));
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_abs(m4x_f4 a) { return vabsq_f32(a); }

M4X_FORCE_INLINE m4x_m4 m4x_f4_less(m4x_f4 a, m4x_f4 b) { return vcltq_f32(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_f4_at_most(m4x_f4 a, m4x_f4 b) { return vcleq_f32(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_f4_equal(m4x_f4 a, m4x_f4 b) { return vceqq_f32(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_m4_and(m4x_m4 a, m4x_m4 b) { return vandq_u32(a, b); }
M4X_FORCE_INLINE m4x_m4 m4x_m4_or(m4x_m4 a, m4x_m4 b) { return vorrq_u32(a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_select(m4x_m4 mask, m4x_f4 if_set, m4x_f4 if_clear) {
    return vbslq_f32(mask, if_set, if_clear);
}

M4X_FORCE_INLINE uint32_t m4x_m4_bits(m4x_m4 mask) {
    static const uint32_t weights[4] = {1, 2, 4, 8};
    const uint32x4_t bits = vandq_u32(mask, vld1q_u32(weights));
#ifdef M4X_ARCH_ARM64
    return vaddvq_u32(bits);
#else
    const uint32x2_t pairs = vorr_u32(vget_low_u32(bits), vget_high_u32(bits));
    return vget_lane_u32(vpadd_u32(pairs, pairs), 0);
#endif
}

M4X_FORCE_INLINE bool m4x_m4_all(m4x_m4 mask) {
    return vget_lane_u64(vreinterpret_u64_u16(vmovn_u32(mask)), 0) == UINT64_MAX;
}

/* vminq and vmaxq treat NaN and the two zeros differently from x86. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_min(m4x_f4 a, m4x_f4 b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_max(m4x_f4 a, m4x_f4 b) { return vbslq_f32(vcltq_f32(b, a), a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_max_size(m4x_f4 a, m4x_f4 b) { return vmaxq_f32(a, b); }
M4X_FORCE_INLINE m4x_f4 m4x_f4_max_abs(m4x_f4 a, m4x_f4 b) {
    return vmaxq_f32(vabsq_f32(a), vabsq_f32(b));
}

#ifdef M4X_ARCH_ARM64
M4X_FORCE_INLINE m4x_f4 m4x_f4_div(m4x_f4 a, m4x_f4 b) {
    M4X_KEEP_GUARDED(b);
    return vdivq_f32(a, b);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_sqrt(m4x_f4 a) {
    M4X_KEEP_GUARDED(a);
    return vsqrtq_f32(a);
}
#else /* ARMv7 NEON has only estimates of these, so the scalar unit does them */
M4X_FORCE_INLINE m4x_f4 m4x_f4_div(m4x_f4 a, m4x_f4 b) {
    M4X_KEEP_GUARDED(b);
    return m4x_f4_set(a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]);
}
M4X_FORCE_INLINE m4x_f4 m4x_f4_sqrt(m4x_f4 a) {
    M4X_KEEP_GUARDED(a);
    return m4x_f4_set(__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]),
                      __builtin_sqrtf(a[3]));
}
#endif

#endif
