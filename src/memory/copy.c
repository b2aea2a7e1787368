#include "../library.h"

#include "copy.h"

/* Each element goes as two pieces, which may overlap. */
M4X_FORCE_INLINE void copy_in_pieces(uint8_t *to, size_t to_stride, const uint8_t *from,
                                     size_t from_stride, size_t size, size_t count, size_t piece) {
    for (size_t i = 0; i < count; i++) {
        uint8_t *const element = to + i * to_stride;
        M4X_MEMCPY(element, from + i * from_stride, piece);
        M4X_MEMCPY(element + size - piece, from + i * from_stride + size - piece, piece);
    }
}

void m4x_copy_vertices(uint8_t *to, size_t to_stride, const uint8_t *from, size_t from_stride,
                       size_t size, size_t count) {
    if (size >= 8) {
        copy_in_pieces(to, to_stride, from, from_stride, size, count, 8);
    } else if (size >= 4) {
        copy_in_pieces(to, to_stride, from, from_stride, size, count, 4);
    } else if (size >= 2) {
        copy_in_pieces(to, to_stride, from, from_stride, size, count, 2);
    } else {
        copy_in_pieces(to, to_stride, from, from_stride, 1, count, 1);
    }
}
