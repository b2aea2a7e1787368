/* Comes first in every source file, so that the results do not depend on the build system. */
#ifndef M4X_SRC_LIBRARY_H
#define M4X_SRC_LIBRARY_H

#define M4X_BUILDING

/* Only the vocabulary decides which multiplies and adds are fused. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#include <mat4x/detail/isa.h>

#if M4X_FAST_MATH
#error "Compile mat4x's own sources without fast-math. Code that calls them may use it."
#endif

/* The back ends of this build, besides scalar. */
#ifndef M4X_FORCE_SCALAR
#ifdef M4X_ARCH_X86
#define M4X_HAS_X86
#endif
#if defined(M4X_ARCH_ARM64) || defined(__ARM_NEON)
#define M4X_HAS_NEON
#elif defined(M4X_ARCH_ARM32) && defined(__ARM_FP) && defined(__linux__) && !defined(__clang__) && \
    __ARM_ARCH >= 7
#define M4X_HAS_NEON
#define M4X_NEON_IS_OPTIONAL /* as on Debian's armhf, whose baseline lacks it */
#endif
#if defined(M4X_ARCH_OTHER) || defined(M4X_WITH_SIMDE)
#define M4X_HAS_SIMDE
#endif
#endif

#endif
