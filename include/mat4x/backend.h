/** @file
 * Which instruction set the array calls use. The first call picks the best that this CPU and OS
 * support, so most programs need nothing here.
 *
 * The names are "avx512", "avx2", "avx", "sse2", "neon", "simde" and "scalar". */
#ifndef M4X_BACKEND_H
#define M4X_BACKEND_H

#include "detail/compiler.h"

M4X_BEGIN_C

/** The name of the back end in use, in static storage. */
M4X_API const char *m4x_backend_name(void);

/** The name of the `index`-th back end that can run here, best first, or null past the last. */
M4X_API const char *m4x_backend_available(size_t index);

/** Switches every thread to the back end called `name`; calls under way finish on the old one.
 * Returns false and changes nothing if `name` is null, unknown or cannot run here. */
M4X_API bool m4x_backend_select(const char *name);

/** Whether the back end in use rounds a multiply-add once. Array calls give the same bits on all
 * back ends that agree on this. Always false in a reproducible build. */
M4X_API bool m4x_backend_is_fused(void);

M4X_END_C

#endif
