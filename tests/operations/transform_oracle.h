/* Transforms in long double, each with the error that the headers allow. */
#ifndef TESTS_OPERATIONS_TRANSFORM_ORACLE_H
#define TESTS_OPERATIONS_TRANSFORM_ORACLE_H

#include "../support/transforms.h"
#include "mat4_oracle.h"

void expect_composed(expected *want, const m4x_trs *trs);

/* For an `m` without shear. */
void expect_carried_normal(expected *want, const m4x_mat4 *m, m4x_vec3 n);

/* Turns the 16 entries of a mat4 into the 12 of an affine transform. */
void keep_top_rows(expected *want);

/* A TRS whose scale is sometimes zero, and whose rotation is sometimes about one axis. */
maker make_awkward_trs;

#endif
