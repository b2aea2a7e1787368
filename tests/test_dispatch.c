#include "support/check.h"

#include <stdlib.h>

/* CTest sets TEST_BACKEND for each emulated CPU. */
Test(dispatch, the_first_call_picks_the_best) {
    const char *const wanted = getenv("TEST_BACKEND");
    cr_assert_str_eq(m4x_backend_name(), wanted ? wanted : m4x_backend_available(0));
    cr_assert_str_eq(m4x_backend_name(), m4x_backend_available(0));
    cr_assert_null(m4x_backend_available(SIZE_MAX));
}

#if (defined(__x86_64__) || defined(__i386__)) && !defined(M4X_FORCE_SCALAR)
Test(dispatch, agrees_with_the_compilers_cpu_detection) {
    cr_assert_eq(is_available("sse2"), __builtin_cpu_supports("sse2") != 0);
    cr_assert_eq(is_available("avx"), __builtin_cpu_supports("avx") != 0);
    cr_assert_eq(is_available("avx2"),
                 __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"));
    cr_assert_eq(is_available("avx512"),
                 __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"));
}
#endif

Test(dispatch, selects_exactly_those_that_can_run) {
    static const char *const names[] = {"avx512", "avx2", "avx", "sse2",  "neon", "simde",
                                        "scalar", "",     "av",  "avx22", "SSE2"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *const before = m4x_backend_name();
        cr_assert_eq(m4x_backend_select(names[i]), is_available(names[i]), "%s", names[i]);
        cr_assert_str_eq(m4x_backend_name(), is_available(names[i]) ? names[i] : before);
    }
    cr_assert_not(m4x_backend_select(NULL));
    cr_assert_str_eq(m4x_backend_name(), "scalar");
    m4x_backend_select(m4x_backend_available(0));
}

/* (1 + 2^-12)^2 - 1 keeps its last bit only if the product is not rounded. */
Test(dispatch, is_fused_tells_how_products_round) {
    FOR_EACH_BACKEND (backend) {
        m4x_vec3 p = {0, 0, 1 + 0x1p-12f};
        m4x_mat4_transform_points(&p, 0, (m4x_mat4){{[8] = p.z, [12] = -1}}, &p, 0, 1);
        ASSERT_NEAR(p.x, m4x_backend_is_fused() ? 0x1p-11f + 0x1p-24f : 0x1p-11f, 0, backend);
#ifdef MAT4X_REPRODUCIBLE
        cr_assert_not(m4x_backend_is_fused());
#endif
    }
}

#ifndef __wasm__
#include <pthread.h>
#include <stdatomic.h>

enum { RACERS = 4 };
static atomic_int waiting = RACERS;

/* Given a matrix, squares it. Given nothing, selects a back end. */
static void *race(void *matrix) {
    for (waiting--; waiting > 0;) {
        sched_yield();
    }
    if (matrix) {
        m4x_mat4_mul_array(matrix, matrix, matrix, 1);
    } else {
        m4x_backend_select("scalar");
    }
    return NULL;
}

/* Each test has a process of its own, so these are first calls. */
Test(dispatch, first_calls_may_race_each_other_and_a_select) {
    pthread_t threads[RACERS];
    m4x_mat4 matrices[RACERS];
    for (size_t i = 0; i < RACERS; i++) {
        matrices[i] = diagonal(1, 2, 3, 4);
        cr_assert_eq(pthread_create(threads + i, NULL, race, i > 0 ? matrices + i : NULL), 0);
    }
    for (size_t i = 0; i < RACERS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (size_t i = 1; i < RACERS; i++) {
        ASSERT_NEAR(matrices[i], diagonal(1, 4, 9, 16), 0, "a racer");
    }
    cr_assert_str_eq(m4x_backend_name(), "scalar");
    m4x_backend_select(m4x_backend_available(0));
}
#endif
