/* What every Criterion test includes. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "../callers/caller.h"
#include "backends.h"
#include "random.h"

#include <criterion/criterion.h>
#include <mat4x/mat4x.h>

#include <math.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A matrix as it is written on paper. */
#define BY_ROWS(...) m4x_mat4_transpose((m4x_mat4){{__VA_ARGS__}})

static inline m4x_mat4 diagonal(float x, float y, float z, float w) {
    return (m4x_mat4){{[0] = x, [5] = y, [10] = z, [15] = w}};
}

/* The floats that make up `got` and `want` are within `tolerance` of each other. */
#define ASSERT_NEAR(got, want, tolerance, who)                                              \
    do {                                                                                    \
        const __typeof__(got) got_ = (got), want_ = (want);                                 \
        assert_floats_near(&got_, &want_, sizeof got_, tolerance, who, __FILE__, __LINE__); \
    } while (0)

void assert_floats_near(const void *got, const void *want, size_t size, double tolerance,
                        const char *who, const char *file, int line);

bool same_bits(const void *a, const void *b, size_t size);

#endif
