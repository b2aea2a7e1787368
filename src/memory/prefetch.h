/* A block's loads come out of order and in bursts, which hardware prefetchers follow badly. These
 * are only hints, so they may point past an array. On ARM they have not been measured, and are left
 * out. */
#ifndef M4X_SRC_MEMORY_PREFETCH_H
#define M4X_SRC_MEMORY_PREFETCH_H

#include <mat4x/detail/simd.h>

enum {
    HAS_PREFETCH = M4X_ISA >= M4X_ISA_SSE2,
    LINE_BYTES = 64,
    FLOATS_PER_LINE = 16,
    PREFETCH_BYTES = 4096
};

M4X_FORCE_INLINE void prefetch_line(uintptr_t address) {
#if M4X_ISA >= M4X_ISA_SSE2
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the array */
    _mm_prefetch((const char *)address, _MM_HINT_T0);
#else
    (void)address;
#endif
}

M4X_FORCE_INLINE void prefetch_ahead(const void *p) {
    prefetch_line((uintptr_t)p + PREFETCH_BYTES);
}

#endif
