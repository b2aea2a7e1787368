/* The matrices of a block that floats cannot be trusted to invert. */
#include "library.h"

#include "entry/soa.h"

#include <mat4x/mat4.h>

size_t m4x_soa_inverse_slow(m4x_mat4_soa *out, const m4x_mat4_soa *in, uint32_t lanes) {
    size_t failures = 0;
    for (size_t lane = 0; lanes >> lane != 0; lane++) {
        if (lanes >> lane & 1) {
            m4x_mat4 m;
            for (size_t i = 0; i < 16; i++) {
                m.m[i] = in->m[i][lane];
            }
            failures += !m4x_mat4_inverse_slow(&m, &m);
            for (size_t i = 0; i < 16; i++) {
                out->m[i][lane] = m.m[i];
            }
        }
    }
    return failures;
}
