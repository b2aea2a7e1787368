/* The arithmetic of one matrix applied to many vectors, which adds in the same order whatever their
 * layout. */
#ifndef M4X_SRC_KERNELS_LINEAR_MAPS_H
#define M4X_SRC_KERNELS_LINEAR_MAPS_H

#include <mat4x/mat4.h>

typedef enum stream_kind { VEC4S, POINTS, DIRECTIONS, PROJECTED_POINTS } stream_kind;

/* `m` is the matrix's four columns or one of its rows, as the layout needs. */
M4X_FORCE_INLINE m4x_fw apply_to_xyz(stream_kind kind, const m4x_fw *m, m4x_fw x, m4x_fw y,
                                     m4x_fw z) {
    if (kind == DIRECTIONS) {
        return m4x_fw_madd(m[2], z, m4x_fw_madd(m[1], y, m4x_fw_mul(m[0], x)));
    }
    return m4x_fw_combine(m, x, y, z, m[3]);
}

M4X_FORCE_INLINE m4x_fw nonzero_w(m4x_fw w) {
    return m4x_fw_select(m4x_fw_equal(w, m4x_fw_splat(0.0f)), m4x_fw_splat(M4X_SMALLEST_W), w);
}

/* Entry (row, column) of `m` in all lanes of rows[4 * row + column]. */
M4X_FORCE_INLINE void splat_rows(m4x_fw *rows, const m4x_mat4 *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        rows[i] = m4x_fw_splat(m->m[i / 4 + 4 * (i % 4)]);
    }
}

M4X_FORCE_INLINE m4x_fw transform_row(stream_kind kind, const m4x_fw *rows, size_t row,
                                      const m4x_fw *xyz) {
    const m4x_fw result = apply_to_xyz(kind, rows + 4 * row, xyz[0], xyz[1], xyz[2]);
    if (kind != PROJECTED_POINTS) {
        return result;
    }
    return m4x_fw_div(result, nonzero_w(apply_to_xyz(kind, rows + 12, xyz[0], xyz[1], xyz[2])));
}

/* For vectors that are one to a lane. */
M4X_FORCE_INLINE void transform_lanes(stream_kind kind, m4x_fw *out, const m4x_fw *rows,
                                      const m4x_fw *in) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        out[row] = transform_row(kind, rows, row, in);
    }
}

#endif
