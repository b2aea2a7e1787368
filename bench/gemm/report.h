#ifndef BENCH_GEMM_REPORT_H
#define BENCH_GEMM_REPORT_H

#include "measure.h"

#include <stdio.h>

void print_heading(void);
void print_row(const result *r);

/* The gain of each back end over scalar, for the results that timed them all. */
void print_backends(const result *results, size_t count);

/* The results that miss a target, worst first. Reorders them. */
void print_shortfalls(result *results, size_t count);

/* Rows of operation,size,contestant,ns_per_item, where an item is a call and a size is MxNxK.
 * Suffixes on the contestant name the back end, transposes, scaling and malloc's alignment. */
void write_csv(FILE *file, const result *r);

#endif
