/* Items too few to fill a register go one at a time. To spare a copy of that code, a back end may
 * leave them to a narrower one that gives the same bits. */
#ifndef M4X_SRC_KERNELS_LEFTOVERS_H
#define M4X_SRC_KERNELS_LEFTOVERS_H

#include "../backend.h"
#include "../memory/memory.h"

enum {
    HAS_NARROWER = M4X_ISA == M4X_ISA_AVX512 || M4X_ISA == M4X_ISA_AVX,
    DOES_LEFTOVERS = !HAS_NARROWER && FEW_ITEMS > 0
};

M4X_FORCE_INLINE const m4x_backend *narrower(void) {
#if M4X_ISA >= M4X_ISA_AVX
    return M4X_ISA == M4X_ISA_AVX512 ? &m4x_backend_avx2 : &m4x_backend_sse2;
#else
    return NULL;
#endif
}

#endif
