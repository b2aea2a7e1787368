/* Rows of operation,size,contestant,ns_per_item. Suffixes on the contestant name its flags or
 * back end, the workload's variant, and malloc's alignment. */
#ifndef BENCH_CSV_H
#define BENCH_CSV_H

#include "measure.h"

#include <stdio.h>

void write_csv(FILE *file, const result *r);

#endif
