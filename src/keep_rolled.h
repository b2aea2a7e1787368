#ifndef M4X_SRC_KEEP_ROLLED_H
#define M4X_SRC_KEEP_ROLLED_H

#include <mat4x/detail/compiler.h>

/* Goes before a loop that a small array bounds, which -O3 would unroll for no gain. */
#if defined(__clang__)
#define KEEP_ROLLED _Pragma("clang loop unroll(disable)")
#elif M4X_GNU
#define KEEP_ROLLED _Pragma("GCC unroll 1")
#else
#define KEEP_ROLLED
#endif

#endif
