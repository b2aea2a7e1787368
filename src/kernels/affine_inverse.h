/* Affine inverses with one transform per lane: a[4 * row + column] is that entry of each. The
 * operations and their order are those of mat4x/inline/affine.h. */
#ifndef M4X_SRC_KERNELS_AFFINE_INVERSE_H
#define M4X_SRC_KERNELS_AFFINE_INVERSE_H

#include "../memory/runs.h"
#include "inverse.h"

#include <mat4x/affine.h>

M4X_FORCE_INLINE m4x_mw cofactors_are_accurate(const m4x_fw *a, m4x_fw determinant) {
    m4x_fw size[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        size[i] =
            m4x_fw_add(m4x_fw_add(m4x_fw_abs(a[i]), m4x_fw_abs(a[4 + i])), m4x_fw_abs(a[8 + i]));
    }
    const m4x_fw least =
        m4x_fw_madd(m4x_fw_mul(m4x_fw_mul(size[0], size[1]), size[2]),
                    m4x_fw_splat(M4X_FAST_MIN_SHARE), m4x_fw_splat(M4X_FAST_MIN_DETERMINANT));
    const m4x_fw limit = m4x_fw_splat(M4X_FAST_MAX_ENTRY);
    /* The translation is not in the determinant, so a maximum could lose its NaN. */
    const m4x_mw in_range =
        m4x_mw_and(m4x_fw_less(m4x_fw_max_size(m4x_fw_max_size(size[0], size[1]), size[2]), limit),
                   m4x_fw_less(size[3], limit));
    return m4x_mw_and(in_range, m4x_fw_less(least, m4x_fw_abs(determinant)));
}

/* Returns the lanes that it could do; the others hold nothing of use. */
M4X_FORCE_INLINE m4x_mw invert_affine_lanes(m4x_fw *inverse, const m4x_fw *a) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        const size_t i = (row + 1) % 3, j = (row + 2) % 3;
        m4x_fw *const out = inverse + 4 * row;
        M4X_UNROLL
        for (size_t column = 0; column < 3; column++) {
            const m4x_fw *const b = a + 4 * ((column + 1) % 3), *const c =
                                                                    a + 4 * ((column + 2) % 3);
            out[column] = m4x_fw_nmadd(b[j], c[i], m4x_fw_mul(b[i], c[j]));
        }
        const m4x_fw moved =
            m4x_fw_madd(out[2], a[11], m4x_fw_madd(out[1], a[7], m4x_fw_mul(out[0], a[3])));
        out[3] = m4x_fw_sub(m4x_fw_splat(0.0f), moved);
    }
    const m4x_fw determinant =
        m4x_fw_add(m4x_fw_add(m4x_fw_mul(a[2], inverse[8]), m4x_fw_mul(a[0], inverse[0])),
                   m4x_fw_mul(a[1], inverse[4]));
    const m4x_mw accurate = cofactors_are_accurate(a, determinant);
    const m4x_fw one = m4x_fw_splat(1.0f);
    const m4x_fw scale = m4x_fw_div(one, m4x_fw_select(accurate, determinant, one));
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        inverse[i] = m4x_fw_mul(inverse[i], scale);
    }
    return accurate;
}

static size_t affine_inverse(m4x_affine *out, const m4x_affine *in, size_t count) {
    const size_t in_lanes = worth_runs(count, FEW_ITEMS);
    size_t failures = 0;
    for (size_t first = 0; first < in_lanes; first += M4X_LANES) {
        const size_t run = lanes_in_run(first, in_lanes, FEW_ITEMS);
        m4x_fw a[12], inverse[12];
        m4x_affine originals[M4X_LANES]; /* `out` may be `in` */
        load_fields(a, (const float *)(in + first), 12, run);
        const uint32_t doubtful = lanes_left(invert_affine_lanes(inverse, a), run);
        for (size_t i = 0; !M4X_LIKELY(doubtful >> i == 0); i++) {
            originals[i] = in[first + i];
        }
        store_fields((float *)(out + first), inverse, 12, run);
        for (size_t i = 0; !M4X_LIKELY(doubtful >> i == 0); i++) {
            failures +=
                (doubtful >> i & 1) && !m4x_affine_inverse_slow(out + first + i, originals + i);
        }
    }
    if (HAS_NARROWER && in_lanes < count) {
        failures += narrower()->affine.inverse(out + in_lanes, in + in_lanes, count - in_lanes);
    }
    for (size_t i = in_lanes; i < count && DOES_LEFTOVERS; i++) {
        failures += !m4x_affine_inverse(out + i, in[i]);
    }
    return failures;
}

#endif
