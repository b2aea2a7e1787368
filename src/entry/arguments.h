/* Argument checks that the entry points share. */
#ifndef M4X_SRC_ENTRY_ARGUMENTS_H
#define M4X_SRC_ENTRY_ARGUMENTS_H

#include "../dispatch.h"

#include <mat4x/status.h>

/* No product of two numbers below this overflows. */
#define SMALL_FACTOR ((size_t)1 << (sizeof(size_t) * 4 - 1))

static inline bool product_fits(size_t a, size_t b) {
    return M4X_LIKELY((a | b) < SMALL_FACTOR) || b == 0 || a <= (size_t)PTRDIFF_MAX / b;
}

/* Checks a strided array of elements of `size` bytes, and turns a stride of 0 into `size`. The
 * hints keep a good call on a straight line, which matters for a few items. */
M4X_FORCE_INLINE m4x_status check_strided(const void *data, size_t *stride, size_t size,
                                          size_t alignment, size_t count) {
    *stride = *stride == 0 ? size : *stride;
    if (!M4X_LIKELY(*stride >= size)) {
        return M4X_ERROR_STRIDE_TOO_SMALL;
    }
    if (!M4X_LIKELY(((uintptr_t)data | *stride) % alignment == 0)) {
        return M4X_ERROR_MISALIGNED;
    }
    if (!M4X_LIKELY(data)) {
        return count > 0 ? M4X_ERROR_NULL_POINTER : M4X_OK;
    }
    return product_fits(*stride, count) ? M4X_OK : M4X_ERROR_SIZE_OVERFLOW;
}

/* How many floats of a long output to do apart, so that no later store spans two cache lines. */
static inline size_t floats_before_line(const void *out, size_t floats) {
    return floats < 512 ? 0 : (0 - (uintptr_t)out) % 64 / sizeof(float);
}

/* Checks an optional list of `count` indices into `limit` items. Null stands for 0, 1, 2, ... */
static inline m4x_status check_indices(const uint32_t *indices, size_t count, size_t limit) {
    if (!indices) {
        return M4X_LIKELY(count <= limit) ? M4X_OK : M4X_ERROR_INDEX_OUT_OF_RANGE;
    }
    const uint32_t bound = limit < UINT32_MAX ? (uint32_t)limit : UINT32_MAX;
    return M4X_LIKELY(active_backend()->indices_are_below(bound, indices, count))
               ? M4X_OK
               : M4X_ERROR_INDEX_OUT_OF_RANGE;
}

#endif
