/* The workloads and entries that have registered themselves. */
#ifndef BENCH_REGISTRY_H
#define BENCH_REGISTRY_H

#include "workload.h"

typedef enum contestant {
    ARRAY,
    SINGLE,
    CGLM,
    GLM,
    EIGEN,
    PLAIN,
    LIMIT,
    CONTESTANT_COUNT
} contestant;

extern const char *const contestant_names[CONTESTANT_COUNT];

typedef struct entry {
    const char *key;
    const workload *only_for; /* set for a limit, which knows its workload's sizes */
    contestant who;
    tier flags;
    entry_function *run;
} entry;

/* Both return null after the last. */
const workload *workload_at(size_t index);
const entry *entry_at(size_t index);

#endif
