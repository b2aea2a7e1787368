#ifndef M4X_SRC_MEMORY_COPY_H
#define M4X_SRC_MEMORY_COPY_H

#include <mat4x/detail/compiler.h>

/* Copies `count` elements of `size` bytes, which is from 1 to 16. Strides are in bytes. */
void m4x_copy_vertices(uint8_t *to, size_t to_stride, const uint8_t *from, size_t from_stride,
                       size_t size, size_t count);

#endif
