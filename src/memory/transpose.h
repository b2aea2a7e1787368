/* Turns one item per group into one item per lane, and back. */
#ifndef M4X_SRC_MEMORY_TRANSPOSE_H
#define M4X_SRC_MEMORY_TRANSPOSE_H

#include <mat4x/detail/simd.h>

/* Transposes the 4x4 matrix that each group forms across four registers. `out` may be `in`. */
M4X_FORCE_INLINE void transpose_in_groups(m4x_fw *out, const m4x_fw *in) {
    const m4x_fw low02 = m4x_fw_zip_low(in[0], in[2]), high02 = m4x_fw_zip_high(in[0], in[2]);
    const m4x_fw low13 = m4x_fw_zip_low(in[1], in[3]), high13 = m4x_fw_zip_high(in[1], in[3]);
    out[0] = m4x_fw_zip_low(low02, low13);
    out[1] = m4x_fw_zip_high(low02, low13);
    out[2] = m4x_fw_zip_low(high02, high13);
    out[3] = m4x_fw_zip_high(high02, high13);
}

#endif
