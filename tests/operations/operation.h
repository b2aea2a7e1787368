/* One description of each arithmetic operation, from which the tests of its error bound, golden
 * hashes, memory use and floating-point exceptions all follow. Nothing here needs Criterion. */
#ifndef TESTS_OPERATIONS_OPERATION_H
#define TESTS_OPERATIONS_OPERATION_H

#include "../callers/caller.h"
#include "../support/random.h"

enum { MAX_INPUTS = 6, MAX_OUTPUT_SCALARS = 32 };

typedef long double real;

#define U (FLT_EPSILON / 2.0L)

typedef struct input {
    size_t size;
    maker *make;
    bool shared;   /* one item serves the whole array */
    bool strided;  /* follows the call's in_stride */
    bool in_place; /* may be the output too */
    bool doubles;  /* so it needs their alignment */
} input;

/* The arguments of a call. For a single value or an oracle, each points at one item. */
typedef struct call {
    void *out;
    const void *in[MAX_INPUTS];
    size_t count, out_stride, in_stride;
} call;

/* Input `index` of `c`, as an array and as a value. */
#define ITEMS(type, index) ((const type *)c->in[index])
#define ITEM(type, index) (*ITEMS(type, index))
#define OUTPUT(type) (*(type *)c->out)

/* What an oracle expects of one scalar of the output. */
typedef struct expected {
    real value, error;
} expected;

typedef struct operation {
    const char *name;
    size_t out_size;
    bool out_strided;
    bool out_doubles;
    bool either_sign; /* a quaternion: the negated output is right too */
    input in[MAX_INPUTS];
    void (*single)(const caller *m4x, const call *c); /* either of these two may be null */
    void (*array)(const call *c);
    void (*oracle)(expected *want, const call *c);
    uint32_t unfused_hash, fused_hash; /* only an array call has a fused one */
} operation;

/* Each topic's table ends with an entry that has no name. */
const operation *next_operation(const operation *previous);

#define FOR_EACH_OPERATION(op) \
    for (const operation *(op) = next_operation(NULL); (op); (op) = next_operation(op))

/* Packed, seeded inputs and room for the output. */
call call_create(const operation *op, size_t count, uint64_t seed);
void call_destroy(call c);

/* The same call for `count` items from `first` on. */
call call_slice(const operation *op, call c, size_t first, size_t count);

void run_singles(const operation *op, const caller *m4x, call c);

/* The hash of a fixed call's output: from the array call, or from single values if given `m4x`. */
uint32_t golden_hash(const operation *op, const caller *m4x);

#endif
