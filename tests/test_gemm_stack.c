/* m4x_dgemm fits on a fiber: it runs on a painted stack, and leaves all but 40 KB of the paint. */
#include "support/check.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define STACK_IS_INSTRUMENTED
#endif
#endif

#if defined(__linux__) && !defined(STACK_IS_INSTRUMENTED)

#include <ucontext.h>

enum { SIZE = 35, DEPTH = 131, PAINT = 0xA5, ALLOWED = 40000 };

static void multiply_every_way(void) {
    static double a[SIZE * DEPTH], c[SIZE * SIZE];
    /* Thin products take the deepest path. */
    static const size_t sides[] = {4, 8, 9, 14, 17, 19, 24, 26, 29, 34, SIZE};
    const size_t count = sizeof sides / sizeof *sides;
    for (unsigned ops = 0; ops < 4; ops++) {
        for (size_t i = 0; i < count * count; i++) {
            m4x_dgemm(ops & 1, ops >> 1, sides[i / count], sides[i % count], DEPTH, 0.5, a,
                      ops & 1 ? DEPTH : SIZE, a, ops >> 1 ? SIZE : DEPTH, 2, c, SIZE);
        }
    }
}

static size_t stack_used_by(void (*function)(void)) {
    static unsigned char stack[4 * ALLOWED];
    ucontext_t fiber, home;
    memset(stack, PAINT, sizeof stack);
    getcontext(&fiber);
    fiber.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    fiber.uc_link = &home;
    makecontext(&fiber, function, 0);
    swapcontext(&home, &fiber);
    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    return sizeof stack - untouched;
}

Test(gemm, needs_at_most_40_kb_of_stack) {
    FOR_EACH_BACKEND (backend) {
        const size_t used = stack_used_by(multiply_every_way);
        cr_assert(used > 1000 && used <= ALLOWED, "%s used %u bytes", backend, (unsigned)used);
    }
}

#endif
