/** @file
 * Memory at the alignment that is fastest for array calls. They accept any other too. */
#ifndef M4X_ALLOC_H
#define M4X_ALLOC_H

#include "detail/compiler.h"

M4X_BEGIN_C

/** `size` uninitialised bytes at a multiple of 64, or null if there is not that much memory.
 * A size of 0 gives a pointer that is good only for m4x_free(). */
M4X_API void *m4x_alloc(size_t size);

/** Releases memory from m4x_alloc(). Does nothing for null. */
M4X_API void m4x_free(void *memory);

M4X_END_C

#endif
