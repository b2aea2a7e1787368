/* Argument checks that the entry points share. */
#ifndef M4X_SRC_ENTRY_ARGUMENTS_H
#define M4X_SRC_ENTRY_ARGUMENTS_H

#include "../dispatch.h"

#include <mat4x/status.h>

static inline bool product_fits(size_t a, size_t b) {
    const size_t small = (size_t)1 << (sizeof(size_t) * 4 - 1); /* spares most calls a division */
    return M4X_LIKELY((a | b) < small) || b == 0 || a <= (size_t)PTRDIFF_MAX / b;
}

/* Checks a strided array of elements of `size` bytes, and turns a stride of 0 into `size`. */
static inline m4x_status check_strided(const void *data, size_t *stride, size_t size,
                                       size_t alignment, size_t count) {
    if (*stride == 0) {
        *stride = size;
    }
    if (*stride < size) {
        return M4X_ERROR_STRIDE_TOO_SMALL;
    }
    if (((uintptr_t)data | *stride) % alignment != 0) {
        return M4X_ERROR_MISALIGNED;
    }
    if (!data && count > 0) {
        return M4X_ERROR_NULL_POINTER;
    }
    return product_fits(*stride, count) ? M4X_OK : M4X_ERROR_SIZE_OVERFLOW;
}

/* Checks an optional list of `count` indices into `limit` items. Null stands for 0, 1, 2, ... */
static inline m4x_status check_indices(const uint32_t *indices, size_t count, size_t limit) {
    if (!indices) {
        return count <= limit ? M4X_OK : M4X_ERROR_INDEX_OUT_OF_RANGE;
    }
    const uint32_t bound = limit < UINT32_MAX ? (uint32_t)limit : UINT32_MAX;
    return active_backend()->indices_are_below(bound, indices, count)
               ? M4X_OK
               : M4X_ERROR_INDEX_OUT_OF_RANGE;
}

#endif
