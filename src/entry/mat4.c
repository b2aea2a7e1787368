/* The entry points of mat4x/mat4_array.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/mat4_array.h>

void m4x_mat4_mul_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count) {
    active_backend()->mat4.mul(out, a, b, count);
}

void m4x_mat4_premul_array(m4x_mat4 *out, m4x_mat4 a, const m4x_mat4 *b, size_t count) {
    const m4x_backend *const backend = active_backend();
    const size_t head = floats_before_line(out, 16 * count) / 4;
    if (head == 0) {
        backend->mat4.premul(out, &a, b, count);
        return;
    }
    /* Each column of a product depends on one column of `b`. */
    backend->streams.vec4s.packed(out->m, 4, &a, b->m, 4, head);
    backend->streams.vec4s.packed((float *)out + 4 * head, 4, &a, (const float *)b + 4 * head, 4,
                                  4 * count - head);
}

void m4x_mat4_postmul_array(m4x_mat4 *out, const m4x_mat4 *a, m4x_mat4 b, size_t count) {
    active_backend()->mat4.postmul(out, a, &b, count);
}

void m4x_mat4_mul_transposed_array(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b,
                                   size_t count) {
    active_backend()->mat4.mul_transposed(out, a, b, count);
}

void m4x_mat4_transpose_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    active_backend()->mat4.transpose(out, in, count);
}

void m4x_mat4_determinant_array(float *out, const m4x_mat4 *in, size_t count) {
    active_backend()->mat4.determinant(out, in, count);
}

size_t m4x_mat4_inverse_array(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    return active_backend()->mat4.inverse(out, in, count);
}
