/* Textbook matrix formulas in long double, each with the error that the headers allow. */
#ifndef TESTS_OPERATIONS_MAT4_ORACLE_H
#define TESTS_OPERATIONS_MAT4_ORACLE_H

#include "operation.h"

/* The first `rows` rows of m * v. */
void expect_transform(expected *want, size_t rows, const m4x_mat4 *m, m4x_vec4 v);

void expect_product(expected *want, const m4x_mat4 *a, const m4x_mat4 *b);

expected expect_determinant(const m4x_mat4 *m);

/* Zeros for a singular matrix, and any finite answer for one on the edge. */
void expect_inverse(expected *want, const m4x_mat4 *m);

#endif
