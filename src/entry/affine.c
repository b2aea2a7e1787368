/* The array calls of mat4x/affine.h and mat4x/transform.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/affine.h>
#include <mat4x/transform.h>

void m4x_mat4_from_trs_array(m4x_mat4 *out, const m4x_trs *in, size_t count) {
    active_backend()->affine.mat4_from_trs(out, in, count);
}

void m4x_affine_from_trs_array(m4x_affine *out, const m4x_trs *in, size_t count) {
    active_backend()->affine.from_trs(out, in, count);
}

void m4x_affine_mul_array(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count) {
    active_backend()->affine.mul(out, a, b, count);
}

void m4x_affine_premul_array(m4x_affine *out, m4x_affine a, const m4x_affine *b, size_t count) {
    active_backend()->affine.premul(out, &a, b, count);
}

size_t m4x_affine_inverse_array(m4x_affine *out, const m4x_affine *in, size_t count) {
    return active_backend()->affine.inverse(out, in, count);
}

m4x_status m4x_mat4_premul_affine_array(m4x_mat4 *out, m4x_mat4 a, const m4x_affine *in,
                                        size_t in_count, const uint32_t *indices, size_t count) {
    if (count > 0 && (!out || !in)) {
        return M4X_ERROR_NULL_POINTER;
    }
    const m4x_status status = product_fits(sizeof *out, count)
                                  ? check_indices(indices, count, in_count)
                                  : M4X_ERROR_SIZE_OVERFLOW;
    if (status == M4X_OK) {
        active_backend()->affine.premul_by_mat4(out, &a, in, indices, count);
    }
    return status;
}
