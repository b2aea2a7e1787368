/* Prints the results against their targets. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "measure.h"

void print_report(const result *results, size_t count);

#endif
