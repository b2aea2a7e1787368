/* Rotations in double precision through the C library, and inputs that are hard on them. */
#ifndef TESTS_OPERATIONS_QUAT_ORACLE_H
#define TESTS_OPERATIONS_QUAT_ORACLE_H

#include "operation.h"

/* A quaternion, or a vector whose w is 0. */
typedef struct precise_quat {
    double v[4];
} precise_quat;

precise_quat precise(const void *floats, size_t count);
precise_quat precise_sum(precise_quat a, double a_weight, precise_quat b, double b_weight);
precise_quat precise_product(precise_quat a, precise_quat b);
precise_quat precise_conjugate(precise_quat q);
precise_quat precise_cross(precise_quat a, precise_quat b);
precise_quat precise_unit(precise_quat q); /* the identity for zero */
precise_quat precise_turn(precise_quat unit_axis, double angle);
precise_quat precise_rotate(precise_quat q, precise_quat v);
precise_quat precise_nlerp(precise_quat a, precise_quat b, double t);
precise_quat precise_slerp(precise_quat a, precise_quat b, double t);
precise_quat precise_between(precise_quat from, precise_quat to);
precise_quat precise_look(precise_quat forward, precise_quat up);
precise_quat precise_euler(m4x_vec3 angles, m4x_euler_order order);
double precise_dot(precise_quat a, precise_quat b);
double precise_length(precise_quat q);

void expect_components(expected *want, size_t count, precise_quat q, real error);
void expect_relative(expected *want, size_t count, precise_quat q, real share);

maker make_unit_quat;
maker make_blend_quat;    /* often close to others, or to their negation */
maker make_drifted_quat;  /* those, sometimes of another length */
maker make_any_size_vec3; /* some with squares beyond float's range, and some zero */
maker make_any_size_vec4;

#endif
