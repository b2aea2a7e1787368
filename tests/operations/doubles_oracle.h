/* Oracles for doubles. Some targets' long double is no wider, so these sum their terms exactly. */
#ifndef TESTS_OPERATIONS_DOUBLES_ORACLE_H
#define TESTS_OPERATIONS_DOUBLES_ORACLE_H

#include "operation.h"

#define U_DOUBLE (DBL_EPSILON / 2.0L)

/* The sum of a[i * a_step] * b[i], within `roundings` of the sum of its terms' magnitudes. */
expected expect_double_dot(const double *a, size_t a_step, const double *b, size_t count,
                           real roundings);

/* Products of four entries must stay well within the range of double. */
void expect_double_inverse(expected *want, const m4x_dmat4 *m);

#endif
