/* Matrices of doubles narrowed to floats around an origin, one across the registers. */
#ifndef M4X_SRC_KERNELS_DOUBLES_H
#define M4X_SRC_KERNELS_DOUBLES_H

#include "../memory/memory.h"

#include <mat4x/doubles.h>

M4X_FORCE_INLINE void write_relative(bool as_affine, float *out, const m4x_dmat4 *m,
                                     m4x_d4 origin) {
    const size_t quads = as_affine ? 3 : 4;
    m4x_fw registers[M4X_MAT4_REGISTERS];
    m4x_fw_narrow_mat4(registers, m, origin);
    if (as_affine) {
        m4x_fw_transpose_mat4(registers);
    }
    M4X_UNROLL
    for (size_t i = 0; i < quads; i += M4X_GROUPS) {
        store_groups(out + 4 * i, 4, 4, quads - i < M4X_GROUPS ? quads - i : M4X_GROUPS,
                     registers[i / M4X_GROUPS]);
    }
}

M4X_FORCE_INLINE void write_relatives(bool as_affine, float *out, size_t stride,
                                      const m4x_dvec3 *origin, const m4x_dmat4 *in,
                                      const uint32_t *indices, size_t count) {
    const m4x_d4 offset = m4x_d4_from_dvec3(*origin);
    for (size_t i = 0; i < count; i++) {
        write_relative(as_affine, out + i * stride, in + (indices ? indices[i] : i), offset);
    }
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
