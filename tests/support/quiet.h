/* Degenerate input must be as free of floating-point exceptions as ordinary input is. */
#ifndef TESTS_QUIET_H
#define TESTS_QUIET_H

#include <fenv.h>

#ifdef FE_INVALID
#define ASSERT_QUIET(statement, who)                                                           \
    do {                                                                                       \
        feclearexcept(FE_ALL_EXCEPT);                                                          \
        statement;                                                                             \
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s raised an exception", who); \
    } while (0)
#else /* WebAssembly has no floating-point environment */
#define ASSERT_QUIET(statement, who) statement
#endif

#endif
