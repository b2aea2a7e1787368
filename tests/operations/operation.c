#include "operation.h"

#include <stdlib.h>
#include <string.h>

static unsigned char *allocate(size_t count, size_t size) {
    unsigned char *const memory = calloc(count > 0 ? count : 1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

call call_create(const operation *op, size_t count, uint64_t seed) {
    call c = {.out = allocate(count, op->out_size), .count = count};
    rng r = {seed};
    for (size_t i = 0; i < MAX_INPUTS && op->in[i].make; i++) {
        const input *const in = op->in + i;
        const size_t items = in->shared ? 1 : count;
        unsigned char *const data = allocate(items, in->size);
        for (size_t item = 0; item < items; item++) {
            in->make(data + item * in->size, &r);
        }
        c.in[i] = data;
    }
    return c;
}

void call_destroy(call c) {
    free(c.out);
    for (size_t i = 0; i < MAX_INPUTS; i++) {
        free((void *)c.in[i]);
    }
}

call call_slice(const operation *op, call c, size_t first, size_t count) {
    c.out = (unsigned char *)c.out + first * op->out_size;
    for (size_t i = 0; i < MAX_INPUTS && op->in[i].make; i++) {
        c.in[i] = (const unsigned char *)c.in[i] + (op->in[i].shared ? 0 : first * op->in[i].size);
    }
    c.count = count;
    return c;
}

void run_singles(const operation *op, const caller *m4x, call c) {
    for (size_t i = 0; i < c.count; i++) {
        const call one = call_slice(op, c, i, 1);
        op->single(m4x, &one);
    }
}

/* Hashes values, not bytes, so that byte order does not matter. */
static uint32_t mix(uint32_t hash, const unsigned char *scalar, bool is_double) {
    uint64_t wide = 0;
    uint32_t narrow = 0;
    memcpy(is_double ? (void *)&wide : (void *)&narrow, scalar,
           is_double ? sizeof wide : sizeof narrow);
    rng mixer = {(wide | narrow) * 0x2545F4914F6CDD1Du + hash};
    return random_bits(&mixer);
}

uint32_t golden_hash(const operation *op, const caller *m4x) {
    uint32_t hash = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const call c = call_create(op, 123, seed);
        if (m4x) {
            run_singles(op, m4x, c);
        } else {
            op->array(&c);
        }
        for (size_t at = 0; at < c.count * op->out_size; at += op->out_doubles ? 8 : 4) {
            hash = mix(hash, (const unsigned char *)c.out + at, op->out_doubles);
        }
        call_destroy(c);
    }
    return hash;
}
