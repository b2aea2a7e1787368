/* Copies of vertices that a kernel may read whole blocks of M4X_LANES from. Strides and sizes are
 * in bytes. With masks, packed data moves in whole registers, which later loads need not wait for.
 */
#ifndef M4X_SRC_MEMORY_PADDING_H
#define M4X_SRC_MEMORY_PADDING_H

#include "addresses.h"
#include "copy.h"
#include "memory.h"

/* `room_stride` is a multiple of 4. All else up to the end of the last block is zero. */
M4X_FORCE_INLINE void pad_vertices(m4x_fw *room, size_t room_stride, const uint8_t *from,
                                   size_t stride, size_t size, size_t count) {
    const size_t registers = (count + M4X_LANES - 1) / M4X_LANES * (room_stride / sizeof(float));
    size_t filled = 0;
#if M4X_ISA == M4X_ISA_AVX512
    const size_t floats = size == room_stride && stride == size ? count * size / sizeof(float) : 0;
    for (; filled * M4X_LANES < floats; filled++) {
        room[filled] =
            _mm512_maskz_loadu_ps(lanes_within(floats, filled), from + filled * sizeof *room);
    }
#endif
    M4X_NO_UNROLL
    for (size_t i = filled; i < registers; i++) {
        m4x_fw zero = m4x_fw_splat(0.0f);
        M4X_HIDE(zero); /* or this becomes a call to memset() */
        room[i] = zero;
    }
    if (filled == 0) {
        m4x_copy_vertices((uint8_t *)room, room_stride, from, stride, size, count);
    }
}

/* Copies packed floats back out. */
M4X_FORCE_INLINE void unpad_vertices(uint8_t *to, size_t stride, const m4x_fw *room, size_t size,
                                     size_t count) {
#if M4X_ISA == M4X_ISA_AVX512
    if (stride == size) {
        const size_t floats = count * size / sizeof(float);
        for (size_t i = 0; i * M4X_LANES < floats; i++) {
            _mm512_mask_storeu_ps(to + i * sizeof *room, lanes_within(floats, i), room[i]);
        }
        return;
    }
#endif
    m4x_copy_vertices(to, stride, (const uint8_t *)room, size, size, count);
}

#endif
