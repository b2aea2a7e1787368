/* Names the target and picks an instruction set. A back end sets M4X_ISA itself, because a target
 * pragma does not define __AVX2__ and its kin under every compiler. */
#ifndef M4X_DETAIL_ISA_H
#define M4X_DETAIL_ISA_H

#include "compiler.h"

#define M4X_ISA_SCALAR 1
#define M4X_ISA_SIMDE 2
#define M4X_ISA_NEON 3
#define M4X_ISA_SSE2 4 /* from here on, each includes the one before */
#define M4X_ISA_AVX 5
#define M4X_ISA_AVX2 6
#define M4X_ISA_AVX512 7

/* ARM64EC comes first: it also defines _M_X64. */
#if defined(__aarch64__) || defined(_M_ARM64) || defined(_M_ARM64EC)
#define M4X_ARCH_ARM64
#elif defined(__arm__)
#define M4X_ARCH_ARM32
#elif defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define M4X_ARCH_X86
#else
#define M4X_ARCH_OTHER
#endif

#ifndef M4X_ISA
#if defined(M4X_FORCE_SCALAR)
#define M4X_ISA M4X_ISA_SCALAR
#elif defined(M4X_ARCH_OTHER)
#define M4X_ISA M4X_ISA_SIMDE
#elif defined(M4X_ARCH_ARM64) || defined(__ARM_NEON)
#define M4X_ISA M4X_ISA_NEON
#elif defined(__MINGW32__) && !defined(__clang__) && defined(__SSE2__)
#define M4X_ISA M4X_ISA_SSE2 /* MinGW GCC misaligns wider registers on the stack */
#elif defined(__AVX512DQ__) && defined(__AVX512VL__) && (defined(__FMA__) || !M4X_GNU)
#define M4X_ISA M4X_ISA_AVX512
#elif defined(__AVX2__) && (defined(__FMA__) || !M4X_GNU)
#define M4X_ISA M4X_ISA_AVX2
#elif defined(__AVX__)
#define M4X_ISA M4X_ISA_AVX
#elif defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define M4X_ISA M4X_ISA_SSE2
#else
#define M4X_ISA M4X_ISA_SCALAR
#endif
#endif

/* Whether the vocabulary's multiply-add rounds once. */
#if !defined(MAT4X_REPRODUCIBLE) && \
    (M4X_ISA >= M4X_ISA_AVX2 || (M4X_ISA == M4X_ISA_NEON && defined(M4X_ARCH_ARM64)))
#define M4X_FUSED 1
#else
#define M4X_FUSED 0
#endif

/* Hides from the compiler where a vector variable's value came from. */
#if !M4X_GNU || defined(__wasm__) /* WebAssembly neither fuses nor traps */
#define M4X_HIDE(variable) (void)0
#elif M4X_ISA >= M4X_ISA_SSE2
#define M4X_HIDE(variable) __asm__("" : "+v"(variable))
#elif M4X_ISA == M4X_ISA_NEON
#define M4X_HIDE(variable) __asm__("" : "+w"(variable))
#else
#define M4X_HIDE(variable) __asm__("" : "+m"(variable))
#endif

/* Keeps the caller's -ffp-contract from fusing the multiply that made a value with the add that
 * uses it. The library itself has contraction off. */
#if defined(MAT4X_REPRODUCIBLE) && !defined(M4X_BUILDING)
#define M4X_SHIELD M4X_HIDE
#else
#define M4X_SHIELD(variable) (void)0
#endif

/* Clang assumes that nothing traps, and would divide before the test that makes it safe. */
#ifdef __clang__
#define M4X_KEEP_GUARDED M4X_HIDE
#else
#define M4X_KEEP_GUARDED(variable) (void)0
#endif

#endif
