/* A workload: the data for one operation, and the speed-up that is expected on it. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "../../tests/support/random.h"
#include "entry.h"

typedef struct bench_input {
    size_t size;
    maker *make;
    bool shared; /* one item serves the whole job */
} bench_input;

typedef enum output_kind { FLOATS, DOUBLES, QUATERNIONS, INTEGERS } output_kind;

typedef struct workload {
    const char *key;            /* which entries run it */
    const char *array, *single; /* the public functions that it times; either may be null */
    const char *variant;        /* tells apart workloads of one function */
    size_t out_size;
    output_kind out_kind;
    bench_input in[MAX_INPUTS];
    size_t stride;
    bool in_place; /* the output starts as a copy of the second input, which goes unused */
    size_t count;  /* if set, the only size to time */
    double target, single_target; /* times the best library; by default 2 and 1 */
    void (*prepare)(job *j);      /* for inputs whose items depend on each other */
} workload;

void register_workload(const workload *w, entry_function *limit);

/* The limit: a pass that reads the inputs and writes the output, a cache line at a time. */
__attribute__((always_inline)) static inline void move_bytes(const workload *w, const job *j) {
    typedef uint32_t line __attribute__((vector_size(64), aligned(4), may_alias));
    const job local = *j;
    for (size_t i = 0; i < local.count; i += 16) { /* arrays have room to round up */
        line sum = {0};
#pragma GCC unroll 6
        for (size_t input = 0; input < MAX_INPUTS; input++) {
            const size_t size = w->in[input].shared || !w->in[input].make ? 0
                                : w->stride                               ? w->stride
                                                                          : w->in[input].size;
            for (size_t k = 0; k < size / 4; k++) {
                sum ^= ((const line *)local.in[input])[i * size / 64 + k];
            }
        }
        const size_t size = w->stride ? w->stride : w->out_size;
        for (size_t k = 0; k < size / 4; k++) {
            ((line *)local.out)[i * size / 64 + k] = sum;
        }
    }
}

#define WORKLOAD_NAMED(name, ...)                                                                 \
    static const workload name = {__VA_ARGS__};                                                   \
    static void limit_##name(UNUSED void *outs, UNUSED void *as, UNUSED void *bs, const job *j) { \
        move_bytes(&(name), j);                                                                   \
    }                                                                                             \
    __attribute__((constructor)) static void register_##name(void) {                              \
        register_workload(&(name), limit_##name);                                                 \
    }
#define WORKLOAD_AT(line, ...) WORKLOAD_NAMED(workload_##line, __VA_ARGS__)
#define WORKLOAD_AT_LINE(line, ...) WORKLOAD_AT(line, __VA_ARGS__)

/* The arguments initialise a `workload`. */
#define WORKLOAD(...) WORKLOAD_AT_LINE(__LINE__, __VA_ARGS__)

#define MANY(type, maker) {sizeof(type), maker, false}
#define ONE(type, maker) {sizeof(type), maker, true}

#endif
