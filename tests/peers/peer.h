/* Compares a result of ours with another library's, in C or C++. */
#ifndef TESTS_PEERS_PEER_H
#define TESTS_PEERS_PEER_H

#include <criterion/criterion.h>
#include <mat4x/mat4x.h>

M4X_BEGIN_C
#include "../support/random.h"

void assert_floats_near(const void *got, const void *want, size_t size, double tolerance,
                        const char *who, const char *file, int line);
M4X_END_C

enum { TRIALS = 500 };

/* `theirs` points to as many floats as `ours` has. */
#define ASSERT_AGREES(ours, theirs, tolerance)                                                  \
    do {                                                                                        \
        const __typeof__(ours) ours_ = (ours);                                                  \
        assert_floats_near(&ours_, theirs, sizeof ours_, tolerance, #ours, __FILE__, __LINE__); \
    } while (0)

#endif
