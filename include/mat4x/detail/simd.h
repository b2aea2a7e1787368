/* The vector vocabulary, which all maths is written against. scalar.h is its reference: it says
 * in plain C what each word means.
 *
 *   m4x_f4  four floats, with the mask type m4x_m4
 *   m4x_fw  the widest register: M4X_GROUPS groups of four floats, with the mask type m4x_mw
 *
 * A word that exists for both does to each group of an m4x_fw what it does to an m4x_f4. */
#ifndef M4X_DETAIL_SIMD_H
#define M4X_DETAIL_SIMD_H

#include "isa.h"

#if M4X_ISA == M4X_ISA_SCALAR
#include "scalar.h"
#elif M4X_ISA == M4X_ISA_NEON
#include "neon.h"
#else
#include "sse.h"
#endif

/* Transposes the 4x4 matrix that each group forms across four registers of `type`. `out` may be
 * `in`. The compiler drops the work for a result that goes unused. */
#define M4X_TRANSPOSE_FOUR(type, out, in)                      \
    do {                                                       \
        const type low02 = type##_zip_low((in)[0], (in)[2]),   \
                   high02 = type##_zip_high((in)[0], (in)[2]); \
        const type low13 = type##_zip_low((in)[1], (in)[3]),   \
                   high13 = type##_zip_high((in)[1], (in)[3]); \
        (out)[0] = type##_zip_low(low02, low13);               \
        (out)[1] = type##_zip_high(low02, low13);              \
        (out)[2] = type##_zip_low(high02, high13);             \
        (out)[3] = type##_zip_high(high02, high13);            \
    } while (0)

M4X_FORCE_INLINE void m4x_f4_transpose_four(m4x_f4 *v) {
/* More units run these than run zips, but inlined into a caller GCC 12 may take them apart. */
#if M4X_ISA == M4X_ISA_SSE2 && defined(M4X_FOR_THROUGHPUT)
    const m4x_f4 top01 = M4X_F4_SHUFFLE(v[0], v[1], 0, 1, 0, 1),
                 end01 = M4X_F4_SHUFFLE(v[0], v[1], 2, 3, 2, 3);
    const m4x_f4 top23 = M4X_F4_SHUFFLE(v[2], v[3], 0, 1, 0, 1),
                 end23 = M4X_F4_SHUFFLE(v[2], v[3], 2, 3, 2, 3);
    v[0] = M4X_F4_SHUFFLE(top01, top23, 0, 2, 0, 2);
    v[1] = M4X_F4_SHUFFLE(top01, top23, 1, 3, 1, 3);
    v[2] = M4X_F4_SHUFFLE(end01, end23, 0, 2, 0, 2);
    v[3] = M4X_F4_SHUFFLE(end01, end23, 1, 3, 1, 3);
#else
    M4X_TRANSPOSE_FOUR(m4x_f4, v, v);
#endif
}

#if M4X_ISA == M4X_ISA_AVX512
#include "avx512.h"
#elif M4X_ISA >= M4X_ISA_AVX
#include "avx.h"
#else
#include "narrow.h"
#endif

#define M4X_LANES (4 * M4X_GROUPS)
#define M4X_MAT4_REGISTERS (4 / M4X_GROUPS)

#define M4X_F4_LANE(a, i) M4X_F4_SWIZZLE(a, i, i, i, i)
#define M4X_FW_LANE(a, i) M4X_FW_SWIZZLE(a, i, i, i, i)

#endif
