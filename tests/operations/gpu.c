/* mat4x/gpu.h. upload.c has the layouts, since each is an array call too. */
#include "operation.h"

static void make_packed_mat3(void *item, rng *r) {
    for (size_t column = 0; column < 3; column++) {
        make_vec3((m4x_vec3 *)item + column, r);
    }
}
static void pad(const caller *m4x, const call *c) {
    OUTPUT(m4x_gpu_mat3) = m4x->gpu_mat3_from_columns(c->in[0]);
}
static void pad_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 12; i++) {
        want[i] = (expected){i % 4 < 3 ? ITEMS(float, 0)[i - i / 4] : 0, 0};
    }
}

const operation gpu_operations[] = {
    {"gpu_mat3_from_columns", sizeof(m4x_gpu_mat3),
     .in = {{9 * sizeof(float), .make = make_packed_mat3}}, pad, NULL, pad_oracle, 0x4E969ACC, 0},
    {0},
};
