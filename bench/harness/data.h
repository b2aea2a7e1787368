/* The arrays that all contestants of a workload share, and the check of their output. */
#ifndef BENCH_DATA_H
#define BENCH_DATA_H

#include "measure.h"

typedef struct data {
    const workload *workload;
    job job;
    size_t offset;
    unsigned char *reference;
} data;

data data_create(const workload *w, const setting *s);
void data_destroy(data *d);

void data_reset_output(data *d);
void data_keep_reference(data *d);
bool data_matches_reference(const data *d);

#endif
