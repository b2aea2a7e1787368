/* Translation, rotation and scale as a matrix, one per lane. The operations and their order are
 * those of m4x_mat4_from_trs(), so a TRS gets the same bits from either text. */
#ifndef M4X_SRC_KERNELS_TRS_H
#define M4X_SRC_KERNELS_TRS_H

#include "../memory/runs.h"
#include "leftovers.h"

#include <mat4x/affine.h>

/* An entry of the rotation `q`, as m4x_f4_quat_axes() sums it. `twice` is 2q. */
M4X_FORCE_INLINE m4x_fw rotation_entry(const m4x_fw *q, const m4x_fw *twice, size_t row,
                                       size_t column) {
    const size_t low = column == 0 ? 1 : 0, high = column == 2 ? 1 : 2;
    if (row == column) {
        return m4x_fw_nmadd(q[high], twice[high],
                            m4x_fw_nmadd(q[low], twice[low], m4x_fw_splat(1.0f)));
    }
    const bool adds_w = row == (column + 1) % 3;
    if (row == low) {
        const m4x_fw product = m4x_fw_mul(q[row], twice[column]);
        return adds_w ? m4x_fw_madd(q[3], twice[high], product)
                      : m4x_fw_nmadd(q[3], twice[high], product);
    }
    const m4x_fw w_term =
        adds_w ? m4x_fw_mul(q[3], twice[low]) : m4x_fw_nmadd(q[3], twice[low], m4x_fw_splat(0.0f));
    return m4x_fw_madd(q[row], twice[column], w_term);
}

/* Sets m[row * row_step + column * column_step] for the top three rows. */
M4X_FORCE_INLINE void compose_lanes(m4x_fw *m, size_t row_step, size_t column_step,
                                    const m4x_trs *in, size_t count) {
    m4x_fw fields[10];
    load_fields(fields, (const float *)in, 10, count);
    const m4x_fw *const translation = fields, *const q = fields + 3, *const scale = fields + 7;
    const m4x_fw twice[3] = {m4x_fw_add(q[0], q[0]), m4x_fw_add(q[1], q[1]),
                             m4x_fw_add(q[2], q[2])};
    const m4x_fw zero = m4x_fw_splat(0.0f);
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        const size_t row = i / 4, column = i % 4;
        m[row * row_step + column * column_step] =
            column < 3 ? m4x_fw_madd(rotation_entry(q, twice, row, column), scale[column], zero)
                       : m4x_fw_add(translation[row], zero);
    }
}

/* Up to this many are composed sooner one at a time. */
enum { FEW_TRANSFORMS = FEW_ITEMS > 0 ? 7 : 0 };

static void mat4_from_trs(m4x_mat4 *out, const m4x_trs *in, size_t count) {
    const size_t in_lanes = worth_runs(count, FEW_TRANSFORMS);
    for (size_t first = 0; first < in_lanes; first += M4X_LANES) {
        const size_t run = lanes_in_run(first, in_lanes, FEW_TRANSFORMS);
        m4x_fw m[16];
        compose_lanes(m, 1, 4, in + first, run);
        m[3] = m[7] = m[11] = m4x_fw_splat(0.0f);
        m[15] = m4x_fw_splat(1.0f);
        store_fields(out[first].m, m, 16, run);
    }
    if (HAS_NARROWER && in_lanes < count) {
        narrower()->affine.mat4_from_trs(out + in_lanes, in + in_lanes, count - in_lanes);
    }
    for (size_t i = in_lanes; i < count && DOES_LEFTOVERS; i++) {
        out[i] = m4x_mat4_from_trs(in[i]);
    }
}

static void affine_from_trs(m4x_affine *out, const m4x_trs *in, size_t count) {
    const size_t in_lanes = worth_runs(count, FEW_TRANSFORMS);
    for (size_t first = 0; first < in_lanes; first += M4X_LANES) {
        const size_t run = lanes_in_run(first, in_lanes, FEW_TRANSFORMS);
        m4x_fw a[12];
        compose_lanes(a, 4, 1, in + first, run);
        store_fields((float *)(out + first), a, 12, run);
    }
    if (HAS_NARROWER && in_lanes < count) {
        narrower()->affine.from_trs(out + in_lanes, in + in_lanes, count - in_lanes);
    }
    /* m4x_affine_from_trs() would fuse in another order. */
    for (size_t i = in_lanes; i < count && DOES_LEFTOVERS; i++) {
        out[i] = m4x_affine_from_mat4(m4x_mat4_from_trs(in[i]));
    }
}

#endif
