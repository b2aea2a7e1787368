#ifndef TESTS_LIBM_H
#define TESTS_LIBM_H

#include <stdbool.h>

/* Whether the C library's sin, cos and tan can serve as an oracle. MinGW's lose accuracy on large
 * angles, where the golden hashes tie our results to those checked on other targets. */
static inline bool libm_knows_angle(double x) {
#ifdef __MINGW32__
    return x > -1024 && x < 1024;
#else
    return (void)x, true;
#endif
}

#endif
