/* Single values are compiled with the caller's flags, so caller.c is built once for each set of
 * flags in CMakeLists.txt. A test calls `m4x->mat4_mul(a, b)` inside FOR_EACH_CALLER(m4x). */
#ifndef TESTS_CALLERS_CALLER_H
#define TESTS_CALLERS_CALLER_H

#include "functions.h"

#include <mat4x/mat4x.h>

typedef struct caller {
    const char *name;
    const char *needs; /* a back end that shows that the CPU can run this caller */
    bool fast_math;
    bool reproducible; /* whether it must give the unfused golden hashes */

    /* Calls in the midst of a caller's own code, where its optimiser sees both. */
    m4x_vec4 (*between_arithmetic)(const m4x_mat4 *m, const m4x_vec4 *v, float k);
    float (*through_casts)(float *storage, uint32_t *same_storage);

#define POINTER_TO(function) __typeof__(m4x_##function) *(function);
    SINGLE_VALUE_FUNCTIONS(POINTER_TO)
#undef POINTER_TO
} caller;

/* The caller after `previous` that can run here, the first for null, and null after the last. */
const caller *next_caller(const caller *previous);

#define FOR_EACH_CALLER(m4x) \
    for (const caller *(m4x) = next_caller(NULL); (m4x); (m4x) = next_caller(m4x))

#endif
