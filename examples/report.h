#ifndef DEMO_REPORT_H
#define DEMO_REPORT_H

#include "crowd.h"

/* Prints how fast and how accurate the frame is. */
void report(const crowd *c);

#endif
