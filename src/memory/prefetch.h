/* A block's loads come out of order and in bursts, which hardware prefetchers follow badly. */
#ifndef M4X_SRC_MEMORY_PREFETCH_H
#define M4X_SRC_MEMORY_PREFETCH_H

#include <mat4x/detail/simd.h>

enum { FLOATS_PER_LINE = 16, PREFETCH_BYTES = 4096 };

/* Only a hint, so it may point past the array. On ARM it has not been measured, and is left out. */
M4X_FORCE_INLINE void prefetch_ahead(const void *p) {
#if M4X_ISA >= M4X_ISA_SSE2
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the array */
    _mm_prefetch((const char *)((uintptr_t)p + PREFETCH_BYTES), _MM_HINT_T0);
#else
    (void)p;
#endif
}

#endif
