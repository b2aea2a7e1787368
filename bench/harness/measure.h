/* Checks and times every contestant of a workload, interleaved, at one size. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "registry.h"

/* The back end that stands against the peers of each tier: null for the best. */
extern const char *const tier_backends[TIER_COUNT];

typedef struct setting {
    const char *label;
    size_t count, bytes; /* a number of items, or else as many as fill these bytes */
    size_t offset;       /* from a multiple of 64 bytes */
    bool all_tiers;
} setting;

typedef struct result {
    const workload *workload;
    const setting *setting;
    size_t count;
    double ns[TIER_COUNT][CONTESTANT_COUNT]; /* per item; 0 where there is no entry */
} result;

/* Exits if a contestant's output differs from mat4x's. */
result measure(const workload *w, const setting *s);

#endif
