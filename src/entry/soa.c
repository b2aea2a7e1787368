/* The entry points of mat4x/soa.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/soa.h>

void m4x_mat4_to_soa(m4x_mat4_soa *out, const m4x_mat4 *in, size_t count) {
    active_backend()->soa.pack(out, in, count);
}

void m4x_mat4_from_soa(m4x_mat4 *out, const m4x_mat4_soa *in, size_t count) {
    active_backend()->soa.unpack(out, in, count);
}

void m4x_mat4_mul_soa(m4x_mat4_soa *out, const m4x_mat4_soa *a, const m4x_mat4_soa *b,
                      size_t count) {
    active_backend()->soa.mul(out, a, b, count);
}

size_t m4x_mat4_inverse_soa(m4x_mat4_soa *out, const m4x_mat4_soa *in, size_t count) {
    return active_backend()->soa.inverse(out, in, count);
}

void m4x_mat4_transform_points_soa(float *out_x, float *out_y, float *out_z, m4x_mat4 m,
                                   const float *x, const float *y, const float *z, size_t count) {
    float *out[3] = {out_x, out_y, out_z};
    const float *in[3] = {x, y, z};
    const size_t head = floats_before_line(out_x, count);
    if (head > 0) {
        active_backend()->soa.transform_points(out, &m, in, head);
        for (size_t i = 0; i < 3; i++) {
            out[i] += head, in[i] += head;
        }
    }
    active_backend()->soa.transform_points(out, &m, in, count - head);
}
