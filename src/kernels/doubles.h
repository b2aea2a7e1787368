/* Matrices of doubles narrowed to floats around an origin, one across the registers. */
#ifndef M4X_SRC_KERNELS_DOUBLES_H
#define M4X_SRC_KERNELS_DOUBLES_H

#include "../memory/batches.h"

#include <mat4x/doubles.h>

/* `count` is 1 or BATCH_TRANSFORMS. */
M4X_FORCE_INLINE void write_relative(const transform_batch *b, size_t count, bool as_affine,
                                     m4x_d4 origin) {
    m4x_fw m[BATCH_TRANSFORMS * M4X_MAT4_REGISTERS];
    M4X_UNROLL
    for (size_t i = 0; i < count; i++) {
        m4x_fw_narrow_mat4(m + i * M4X_MAT4_REGISTERS, (const void *)b->in[i], origin);
    }
    store_transforms(b->out, b->stride, m, as_affine, as_affine ? 12 : 16, count);
}

M4X_FORCE_INLINE void write_relatives(bool as_affine, float *out, size_t stride,
                                      const m4x_dvec3 *origin, const m4x_dmat4 *in,
                                      const uint32_t *indices, size_t count) {
    const m4x_d4 offset = m4x_d4_from_dvec3(*origin);
    transfer t = {out, stride, (const float *)in, sizeof *in / sizeof(float), indices, count};
    IN_BATCHES(t, write_relative, as_affine, offset);
}

static void relative_mat4s(float *out, size_t stride, const m4x_dvec3 *origin, const m4x_dmat4 *in,
                           const uint32_t *indices, size_t count) {
    write_relatives(false, out, stride, origin, in, indices, count);
}

static void relative_affines(float *out, size_t stride, const m4x_dvec3 *origin,
                             const m4x_dmat4 *in, const uint32_t *indices, size_t count) {
    write_relatives(true, out, stride, origin, in, indices, count);
}

#define DOUBLES_KERNELS .relative_mat4s = relative_mat4s, .relative_affines = relative_affines

#endif
