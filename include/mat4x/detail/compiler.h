/* Everything that depends on the compiler or on the caller's flags, but for the instruction set. */
#ifndef M4X_DETAIL_COMPILER_H
#define M4X_DETAIL_COMPILER_H

#include "../config.h"

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define M4X_BEGIN_C extern "C" {
#define M4X_END_C }
#else
#define M4X_BEGIN_C
#define M4X_END_C
#endif

#if defined(__GNUC__) || defined(__clang__)
#define M4X_GNU 1
#define M4X_MAY_ALIAS __attribute__((__may_alias__))
#define M4X_ALWAYS_INLINE static inline __attribute__((__always_inline__, __unused__))
#define M4X_NOINLINE __attribute__((__noinline__))
#define M4X_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define M4X_MEMCPY __builtin_memcpy
#else
#include <string.h>
#define M4X_GNU 0
#define M4X_MAY_ALIAS
#define M4X_ALWAYS_INLINE static __forceinline
#define M4X_NOINLINE __declspec(noinline)
#define M4X_LIKELY(condition) (condition)
#define M4X_MEMCPY memcpy
#endif

/* Goes before a loop over registers: unrolled, its arrays never touch memory. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define M4X_UNROLL _Pragma("clang loop unroll(full)")
#elif M4X_GNU && defined(__OPTIMIZE__)
#define M4X_UNROLL _Pragma("GCC unroll 16")
#else
#define M4X_UNROLL
#endif

/* For a loop that is not worth its size unrolled, and for one whose body is a few instructions. */
#if M4X_GNU && defined(__OPTIMIZE__)
#define M4X_NO_UNROLL _Pragma("GCC unroll 1")
#define M4X_UNROLL_TWICE _Pragma("GCC unroll 2")
#else
#define M4X_NO_UNROLL
#define M4X_UNROLL_TWICE
#endif

/* The scalar back end is for debugging and ancient CPUs, so it is built for size. */
#if defined(M4X_FOR_SIZE) && M4X_GNU
#define M4X_FORCE_INLINE static __attribute__((__unused__))
#undef M4X_UNROLL
#define M4X_UNROLL
#else
#define M4X_FORCE_INLINE M4X_ALWAYS_INLINE
#endif

#if defined(_WIN32) && defined(M4X_SHARED) && defined(M4X_BUILDING)
#define M4X_API __declspec(dllexport)
#elif defined(_WIN32) && defined(M4X_SHARED)
#define M4X_API __declspec(dllimport)
#elif defined(M4X_SHARED)
#define M4X_API __attribute__((__visibility__("default")))
#else
#define M4X_API
#endif

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#define M4X_FAST_MATH 1
#else
#define M4X_FAST_MATH 0
#endif

#ifdef MAT4X_REPRODUCIBLE
#if M4X_FAST_MATH || defined(__NO_SIGNED_ZEROS__) || defined(_M_FP_CONTRACT)
#error "MAT4X_REPRODUCIBLE cannot give the same bits under fast-math: remove that flag"
#endif
#if (defined(__i386__) || defined(__x86_64__)) && !defined(_MSC_VER) && !defined(__SSE2_MATH__)
#error "MAT4X_REPRODUCIBLE cannot give the same bits with x87 arithmetic: add -msse2 -mfpmath=sse"
#elif defined(_M_IX86_FP) && _M_IX86_FP < 2
#error "MAT4X_REPRODUCIBLE cannot give the same bits with x87 arithmetic: add /arch:SSE2"
#elif !M4X_GNU && _MSC_VER < 1930
#error "MAT4X_REPRODUCIBLE needs Visual Studio 2022 or later: earlier ones fuse by default"
#endif
#endif

/* A single-value function is declared M4X_INLINE, or M4X_CHECKED if fast-math could break it. The
 * library holds a compiled copy of each, which serves where inlining would hurt: all of them in
 * unoptimised code, and the checked ones under fast-math. */
#if defined(__OPTIMIZE__) || (!M4X_GNU && !defined(_DEBUG)) || defined(M4X_BUILDING) || \
    defined(M4X_FORCE_SCALAR)
#define M4X_DEFINE_INLINE 1
#else
#define M4X_DEFINE_INLINE 0
#endif
#define M4X_DEFINE_CHECKED (M4X_DEFINE_INLINE && !M4X_FAST_MATH)

#if M4X_DEFINE_INLINE && !defined(M4X_EMIT_COMPILED_COPY)
#define M4X_INLINE M4X_FORCE_INLINE
#else
#define M4X_INLINE M4X_API
#endif
#if M4X_DEFINE_CHECKED
#define M4X_CHECKED M4X_INLINE
#else
#define M4X_CHECKED M4X_API
#endif

#endif
