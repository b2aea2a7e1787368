/* Hints for loops of a few turns, where the optimiser's preparations cost more than they save. */
#ifndef M4X_SRC_SMALL_LOOPS_H
#define M4X_SRC_SMALL_LOOPS_H

#include <mat4x/detail/compiler.h>

/* Goes before a loop that a small array bounds, which -O3 would unroll. */
#if defined(__clang__)
#define M4X_NO_UNROLL _Pragma("clang loop unroll(disable)")
#elif M4X_GNU
#define M4X_NO_UNROLL _Pragma("GCC unroll 1")
#else
#define M4X_NO_UNROLL
#endif

/* `stride`, but so that its multiples do not each become a counter of the enclosing loop. */
M4X_FORCE_INLINE size_t unhoisted(size_t stride) {
#if M4X_GNU
    __asm__ volatile("" : "+r"(stride));
#endif
    return stride;
}

#endif
