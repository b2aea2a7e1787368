/* The kernels behind mat4x/soa.h. */
#ifndef M4X_SRC_ENTRY_SOA_H
#define M4X_SRC_ENTRY_SOA_H

#include <mat4x/soa.h>

typedef struct m4x_soa_kernels {
    void (*pack)(m4x_mat4_soa *out, const m4x_mat4 *in, size_t count);
    void (*unpack)(m4x_mat4 *out, const m4x_mat4_soa *in, size_t count);
    void (*mul)(m4x_mat4_soa *out, const m4x_mat4_soa *a, const m4x_mat4_soa *b, size_t count);
    size_t (*inverse)(m4x_mat4_soa *out, const m4x_mat4_soa *in, size_t count);
    void (*transform_points)(float *const *out, const m4x_mat4 *m, const float *const *in,
                             size_t count);
} m4x_soa_kernels;

/* m4x_mat4_inverse_slow() on the lanes whose bits are set. Returns how many fail. */
size_t m4x_soa_inverse_slow(m4x_mat4_soa *out, const m4x_mat4_soa *in, uint32_t lanes);

#endif
