/* Translation, rotation and scale as a matrix, one per lane. Unfused, this gives the bits of
 * m4x_mat4_from_trs(); fused, it does not, so the last few items go through the lanes too. */
#ifndef M4X_SRC_KERNELS_TRS_H
#define M4X_SRC_KERNELS_TRS_H

#include "../memory/runs.h"

#include <mat4x/affine.h>

/* Sets m[row * row_step + column * column_step] for the top three rows. */
M4X_FORCE_INLINE void compose_lanes(m4x_fw *m, size_t row_step, size_t column_step,
                                    const m4x_trs *in, size_t count) {
    m4x_fw fields[10];
    load_fields(fields, (const float *)in, 10, count);
    const m4x_fw *const translation = fields, *const q = fields + 3, *const scale = fields + 7;
    const m4x_fw zero = m4x_fw_splat(0.0f), w = q[3];
    const m4x_fw twice[3] = {m4x_fw_add(q[0], q[0]), m4x_fw_add(q[1], q[1]),
                             m4x_fw_add(q[2], q[2])};
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3, low = j < k ? j : k, high = j + k - low;
        const m4x_fw product = m4x_fw_mul(q[i], twice[j]);
        const m4x_fw diagonal = m4x_fw_nmadd(q[high], twice[high],
                                             m4x_fw_nmadd(q[low], twice[low], m4x_fw_splat(1.0f)));
        m[i * row_step + i * column_step] = m4x_fw_madd(diagonal, scale[i], zero);
        m[j * row_step + i * column_step] =
            m4x_fw_madd(m4x_fw_madd(w, twice[k], product), scale[i], zero);
        m[i * row_step + j * column_step] =
            m4x_fw_madd(m4x_fw_nmadd(w, twice[k], product), scale[j], zero);
        m[i * row_step + 3 * column_step] = m4x_fw_add(translation[i], zero);
    }
}

static void mat4_from_trs(m4x_mat4 *out, const m4x_trs *in, size_t count) {
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, count);
        m4x_fw m[16];
        compose_lanes(m, 1, 4, in + first, run);
        m[3] = m[7] = m[11] = m4x_fw_splat(0.0f);
        m[15] = m4x_fw_splat(1.0f);
        store_fields(out[first].m, m, 16, run);
    }
}

static void affine_from_trs(m4x_affine *out, const m4x_trs *in, size_t count) {
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, count);
        m4x_fw a[12];
        compose_lanes(a, 4, 1, in + first, run);
        store_fields((float *)(out + first), a, 12, run);
    }
}

#endif
