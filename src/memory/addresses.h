/* Hints about addresses, for kernels that walk strided data. */
#ifndef M4X_SRC_MEMORY_ADDRESSES_H
#define M4X_SRC_MEMORY_ADDRESSES_H

#include <mat4x/detail/isa.h>

/* `p + count`, which may lie beyond the array if it is not used, or only under an empty mask. */
M4X_FORCE_INLINE float *floats_after(const float *p, size_t count) {
    return (float *)((uintptr_t)p + count * sizeof *p); /* NOLINT(performance-no-int-to-ptr) */
}

/* The same in bytes, but the compiler does not see how it came about. It would keep every item's
 * address in a register and run out of them. */
M4X_FORCE_INLINE void *advance_bytes(const void *p, size_t bytes) {
    uintptr_t address = (uintptr_t)p + bytes;
#if M4X_GNU && !defined(__wasm__)
    __asm__("" : "+r"(address));
#endif
    return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

M4X_FORCE_INLINE double *advance(const double *p, size_t count) {
    return advance_bytes(p, count * sizeof(double));
}

/* `value`, but the compiler keeps it in a register and does not work it out again. */
M4X_FORCE_INLINE size_t opaque(size_t value) {
#if M4X_GNU
    __asm__("" : "+r"(value));
#endif
    return value;
}

/* `stride`, but so that its multiples do not each become a counter of the enclosing loop. */
M4X_FORCE_INLINE size_t unhoisted(size_t stride) {
#if M4X_GNU
    __asm__ volatile("" : "+r"(stride));
#endif
    return stride;
}

/* Starts to bring `p[at]` into the cache. It never faults. */
M4X_FORCE_INLINE void prefetch_doubles(const double *p, size_t at) {
#if M4X_GNU
    __builtin_prefetch(
        (const void *)((uintptr_t)p + at * sizeof(double))); /* NOLINT(performance-no-int-to-ptr) */
#else
    (void)p, (void)at;
#endif
}

#endif
