/* Lets one source file use instructions beyond the compiler's baseline, with no -m flag. */
#ifndef M4X_SRC_X86_TARGET_H
#define M4X_SRC_X86_TARGET_H

#include "../library.h"

#include <immintrin.h>

/* Before version 19, clang-cl's immintrin.h leaves out whatever the command line has not enabled.
 */
#if defined(_MSC_VER) && defined(__clang__) && __clang_major__ < 19
/* clang-format off */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <fmaintrin.h>
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512dqintrin.h>
#include <avx512vldqintrin.h>
/* clang-format on */
#endif

#define PRAGMA(text) _Pragma(#text)

#if defined(__clang__)
#define BEGIN_TARGET(features) \
    PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#elif M4X_GNU
#define BEGIN_TARGET(features) PRAGMA(GCC target(features))
#define END_TARGET
#else /* Microsoft's compiler takes any intrinsic anywhere */
#define BEGIN_TARGET(features)
#define END_TARGET
#endif

/* MinGW GCC spills wide registers with aligned moves to a stack that it has not aligned, so have
 * the assembler read each as the unaligned move, which is as fast. */
#if defined(__MINGW32__) && !defined(__clang__)
#define ASSEMBLE_AS(aligned, unaligned) \
    __asm__(".macro " #aligned " operands:vararg\n" #unaligned " \\operands\n.endm")
ASSEMBLE_AS(vmovaps, vmovups);
ASSEMBLE_AS(vmovapd, vmovupd);
ASSEMBLE_AS(vmovdqa, vmovdqu);
ASSEMBLE_AS(vmovdqa32, vmovdqu32);
ASSEMBLE_AS(vmovdqa64, vmovdqu64);
#endif

#endif
