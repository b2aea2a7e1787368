#include "layout.h"

#include <mat4x/mat4x.h>

ENTRY(soa_pack) { m4x_mat4_to_soa(outs, as, LANES * j->count); }
ENTRY(soa_unpack) { m4x_mat4_from_soa(outs, as, LANES * j->count); }
ENTRY(soa_mul) { m4x_mat4_mul_soa(outs, as, bs, LANES * j->count); }
ENTRY(soa_inverse) { m4x_mat4_inverse_soa(outs, as, LANES * j->count); }

ENTRY(soa_points) {
    const size_t n = LANES * j->count;
    float *const out = outs, *const in = bs;
    m4x_mat4_transform_points_soa(out, out + n, out + 2 * n, *(m4x_mat4 *)as, in, in + n,
                                  in + 2 * n, n);
}
