/* Makes the link fail if this file and the library disagree on MAT4X_REPRODUCIBLE: the library
 * defines only one of these two functions, and every file that includes a header refers to one. */
#ifndef M4X_DETAIL_SAME_OPTIONS_H
#define M4X_DETAIL_SAME_OPTIONS_H

#include "compiler.h"

#ifdef MAT4X_REPRODUCIBLE
#define M4X_OPTIONS_SYMBOL m4x_library_built_with_MAT4X_REPRODUCIBLE
#else
#define M4X_OPTIONS_SYMBOL m4x_library_built_without_MAT4X_REPRODUCIBLE
#endif

M4X_BEGIN_C
M4X_API void M4X_OPTIONS_SYMBOL(void);
M4X_END_C

#if defined(_MSC_VER) && defined(MAT4X_REPRODUCIBLE)
#pragma detect_mismatch("MAT4X_REPRODUCIBLE", "on")
#elif defined(_MSC_VER)
#pragma detect_mismatch("MAT4X_REPRODUCIBLE", "off")
#elif !defined(M4X_BUILDING)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wattributes" /* `retain` defeats --gc-sections, where it exists \
                                               */
__attribute__((__used__,
               __retain__)) static void (*const m4x_same_options)(void) = M4X_OPTIONS_SYMBOL;
#pragma GCC diagnostic pop
#endif

#endif
