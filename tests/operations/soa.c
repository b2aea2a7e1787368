/* mat4x/soa.h, between conversions. */
#include "mat4_oracle.h"

#include <stdlib.h>

static m4x_mat4_soa *in_blocks(const void *matrices, size_t count) {
    m4x_mat4_soa *const blocks = count > 0 ? malloc(M4X_SOA_BLOCKS(count) * sizeof *blocks) : NULL;
    m4x_mat4_to_soa(blocks, matrices, count);
    return blocks;
}

static void mul(const call *c) {
    m4x_mat4_soa *const a = in_blocks(c->in[0], c->count), *const b = in_blocks(c->in[1], c->count);
    m4x_mat4_mul_soa(a, a, b, c->count);
    m4x_mat4_from_soa(c->out, a, c->count);
    free(a);
    free(b);
}
static void mul_oracle(expected *want, const call *c) { expect_product(want, c->in[0], c->in[1]); }

static void inverse(const call *c) {
    m4x_mat4_soa *const blocks = in_blocks(c->in[0], c->count);
    m4x_mat4_inverse_soa(blocks, blocks, c->count);
    m4x_mat4_from_soa(c->out, blocks, c->count);
    free(blocks);
}
static void inverse_oracle(expected *want, const call *c) { expect_inverse(want, c->in[0]); }

#define MATRICES {sizeof(m4x_mat4), .make = make_any_mat4}

const operation soa_operations[] = {
    {"mat4_mul_soa", sizeof(m4x_mat4), .in = {MATRICES, MATRICES}, NULL, mul, mul_oracle,
     0xF8444BF3, 0x9C084084},
    {"mat4_inverse_soa", sizeof(m4x_mat4), .in = {MATRICES}, NULL, inverse, inverse_oracle,
     0xCD0C08BD, 0xE51FC530},
    {0},
};
