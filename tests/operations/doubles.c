/* mat4x/doubles.h. */
#include "doubles_oracle.h"

#include "../support/random_doubles.h"

#include <math.h>
#include <string.h>

#define A ITEM(m4x_dmat4, 0)
#define P ITEM(m4x_dvec3, 0)
#define Q ITEM(m4x_dvec3, 1)
#define SCALARS(index) ITEMS(double, index)

/* a + b * factor, rounded once. */
static expected expect_sum(double a, double b, double factor) {
    const real value = expect_double_dot((double[]){a, b}, 1, (double[]){1, factor}, 2, 0).value;
    return (expected){value, U_DOUBLE * fabs((double)value) * 1.001L};
}

static expected as_float(expected x) {
    return (expected){x.value, x.error + U * fabs((double)x.value)};
}

static void add(const caller *m4x, const call *c) { OUTPUT(m4x_dvec3) = m4x->dvec3_add(P, Q); }
static void add_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 3; i++) {
        want[i] = expect_sum(SCALARS(0)[i], SCALARS(1)[i], 1);
    }
}

static void sub(const caller *m4x, const call *c) { OUTPUT(m4x_dvec3) = m4x->dvec3_sub(P, Q); }
static void sub_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 3; i++) {
        want[i] = expect_sum(SCALARS(0)[i], SCALARS(1)[i], -1);
    }
}

static void relative_point(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->dvec3_relative(P, Q);
}
static void relative_point_oracle(expected *want, const call *c) {
    sub_oracle(want, c);
    for (size_t i = 0; i < 3; i++) {
        want[i] = as_float(want[i]);
    }
}

static void scale(const caller *m4x, const call *c) {
    OUTPUT(m4x_dvec3) = m4x->dvec3_scale(P, ITEM(double, 1));
}
static void scale_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 3; i++) {
        want[i] = expect_sum(0, SCALARS(0)[i], ITEM(double, 1));
    }
}

static void lerp(const caller *m4x, const call *c) {
    OUTPUT(m4x_dvec3) = m4x->dvec3_lerp(P, Q, ITEM(double, 2));
}
static void lerp_oracle(expected *want, const call *c) {
    const double t = ITEM(double, 2);
    for (size_t i = 0; i < 3; i++) {
        const double a = SCALARS(0)[i], b = SCALARS(1)[i];
        want[i] = expect_double_dot((double[]){a, b, a}, 1, (double[]){1, t, -t}, 3, 0);
        want[i].error = 2 * U_DOUBLE * (fabs((double)want[i].value) + 2 * fabs(t * (b - a)));
    }
}

static void dot(const caller *m4x, const call *c) { OUTPUT(double) = m4x->dvec3_dot(P, Q); }
static void dot_oracle(expected *want, const call *c) {
    *want = expect_double_dot(SCALARS(0), 1, SCALARS(1), 3, 4);
}

/* One Newton step from the rounded root, with an exact residual. */
static expected expect_distance(m4x_dvec3 a, m4x_dvec3 b, real roundings) {
    const double x = a.x - b.x, y = a.y - b.y, z = a.z - b.z, root = sqrt(x * x + y * y + z * z);
    const double left[] = {a.x, a.y, a.z, b.x, b.y, b.z, -2 * a.x, -2 * a.y, -2 * a.z, -root};
    const double right[] = {a.x, a.y, a.z, b.x, b.y, b.z, b.x, b.y, b.z, root};
    const real residual = expect_double_dot(left, 1, right, 10, 0).value;
    return (expected){root + residual / (2 * root), roundings * U_DOUBLE * root};
}

static void length(const caller *m4x, const call *c) { OUTPUT(double) = m4x->dvec3_length(P); }
static void length_oracle(expected *want, const call *c) {
    *want = expect_distance(P, (m4x_dvec3){0, 0, 0}, 4);
}

static void distance(const caller *m4x, const call *c) {
    OUTPUT(double) = m4x->dvec3_distance(P, Q);
}
static void distance_oracle(expected *want, const call *c) { *want = expect_distance(P, Q, 5); }

static void mul(const caller *m4x, const call *c) {
    OUTPUT(m4x_dmat4) = m4x->dmat4_mul(A, ITEM(m4x_dmat4, 1));
}
static void mul_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = expect_double_dot(A.m + i % 4, 4, SCALARS(1) + i / 4 * 4, 4, 4);
    }
}

static void expect_transformed(expected *want, const call *c, double w) {
    for (size_t row = 0; row < 3; row++) {
        want[row] = expect_double_dot(A.m + row, 4, (double[]){Q.x, Q.y, Q.z, w}, 4, 4);
    }
}

static void point(const caller *m4x, const call *c) {
    OUTPUT(m4x_dvec3) = m4x->dmat4_transform_point(A, Q);
}
static void point_oracle(expected *want, const call *c) { expect_transformed(want, c, 1); }

static void direction(const caller *m4x, const call *c) {
    OUTPUT(m4x_dvec3) = m4x->dmat4_transform_direction(A, Q);
}
static void direction_oracle(expected *want, const call *c) { expect_transformed(want, c, 0); }

static void inverse(const caller *m4x, const call *c) { m4x->dmat4_inverse(c->out, A); }
static void inverse_oracle(expected *want, const call *c) { expect_double_inverse(want, &A); }

/* What moving the origin to Q takes from entry `i` of a matrix. */
static double origin_at(const call *c, size_t i) {
    return i >= 12 && i < 15 ? SCALARS(1)[i - 12] : 0;
}

static void from_relative(const caller *m4x, const call *c) {
    OUTPUT(m4x_dmat4) = m4x->dmat4_from_relative(ITEM(m4x_mat4, 0), Q);
}
static void from_relative_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = expect_sum(ITEM(m4x_mat4, 0).m[i], origin_at(c, i), 1);
    }
}

static void upload(__typeof__(m4x_upload_relative_mat4s) *function, const call *c) {
    function(c->out, c->out_stride, Q, c->in[0], c->count, NULL, c->count);
}

static void relative(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->dmat4_relative(A, Q);
}
static void relatives(const call *c) { upload(m4x_upload_relative_mat4s, c); }
static void relative_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = as_float(expect_sum(A.m[i], origin_at(c, i), -1));
    }
}

static void relative_affine(const caller *m4x, const call *c) {
    OUTPUT(m4x_affine) = m4x->dmat4_relative_affine(A, Q);
}
static void relative_affines(const call *c) { upload(m4x_upload_relative_affines, c); }
static void relative_affine_oracle(expected *want, const call *c) {
    expected columns[16];
    relative_oracle(columns, c);
    for (size_t i = 0; i < 12; i++) {
        want[i] = columns[i / 4 + i % 4 * 4];
    }
}

static void make_any_dmat4(void *item, rng *r) {
    (random_below(r, 2) ? make_dense_dmat4 : make_world_dmat4)(item, r);
}

/* Half are ordinary. The others are a random distance from a lower rank, in odd units. */
static void make_awkward_dmat4(void *item, rng *r) {
    make_any_dmat4(item, r);
    const uint32_t rank = 1 + random_below(r, 6);
    if (rank < 4) {
        double *const m = item, left[16], right[16];
        make_dense_dmat4(m, r);
        make_dense_dmat4(left, r);
        make_dense_dmat4(right, r);
        const double gap = random_scale(r, -45, 0), unit = random_scale(r, -100, 100);
        for (size_t i = 0; i < 16; i++) {
            m[i] *= gap;
            for (size_t k = 0; k < rank; k++) {
                m[i] += left[i % 4 + 4 * k] * right[k + i / 4 * 4];
            }
            m[i] *= i < 8 ? unit : 1;
        }
    }
}

#define DOUBLES(type) sizeof(type), .out_doubles = true
#define POINTS {sizeof(m4x_dvec3), .make = make_dvec3}
#define ORIGIN {sizeof(m4x_dvec3), make_dvec3, .shared = true}
#define FRACTIONS {sizeof(double), .make = make_fraction_double}
#define MATRICES {sizeof(m4x_dmat4), .make = make_any_dmat4, .doubles = true}

const operation doubles_operations[] = {
    {"dvec3_add", DOUBLES(m4x_dvec3), .in = {POINTS, POINTS}, add, NULL, add_oracle, 0xBFA39A31, 0},
    {"dvec3_sub", DOUBLES(m4x_dvec3), .in = {POINTS, POINTS}, sub, NULL, sub_oracle, 0xD465CFB9, 0},
    {"dvec3_relative", sizeof(m4x_vec3), .in = {POINTS, POINTS}, relative_point, NULL,
     relative_point_oracle, 0x41F2C71B, 0},
    {"dvec3_scale", DOUBLES(m4x_dvec3), .in = {POINTS, FRACTIONS}, scale, NULL, scale_oracle,
     0xC4CCEC02, 0},
    {"dvec3_lerp", DOUBLES(m4x_dvec3), .in = {POINTS, POINTS, FRACTIONS}, lerp, NULL, lerp_oracle,
     0x699DBF1F, 0},
    {"dvec3_dot", DOUBLES(double), .in = {POINTS, POINTS}, dot, NULL, dot_oracle, 0x385E80CF, 0},
    {"dvec3_length", DOUBLES(double), .in = {POINTS}, length, NULL, length_oracle, 0x9AD9BEEE, 0},
    {"dvec3_distance", DOUBLES(double), .in = {POINTS, POINTS}, distance, NULL, distance_oracle,
     0x914F8610, 0},
    {"dmat4_mul", DOUBLES(m4x_dmat4), .in = {MATRICES, MATRICES}, mul, NULL, mul_oracle, 0x5D0B50B5,
     0},
    {"dmat4_transform_point", DOUBLES(m4x_dvec3), .in = {MATRICES, POINTS}, point, NULL,
     point_oracle, 0x59D74619, 0},
    {"dmat4_transform_direction", DOUBLES(m4x_dvec3), .in = {MATRICES, POINTS}, direction, NULL,
     direction_oracle, 0x9B020A8C, 0},
    {"dmat4_inverse", DOUBLES(m4x_dmat4), .in = {{sizeof(m4x_dmat4), .make = make_awkward_dmat4}},
     inverse, NULL, inverse_oracle, 0xD501E882, 0},
    {"dmat4_from_relative", DOUBLES(m4x_dmat4),
     .in = {{sizeof(m4x_mat4), .make = make_any_mat4}, POINTS}, from_relative, NULL,
     from_relative_oracle, 0x2C311047, 0},
    {"dmat4_relative", sizeof(m4x_mat4), .out_strided = true, .in = {MATRICES, ORIGIN}, relative,
     relatives, relative_oracle, 0x07636C44, 0x07636C44},
    {"dmat4_relative_affine", sizeof(m4x_affine), .out_strided = true, .in = {MATRICES, ORIGIN},
     relative_affine, relative_affines, relative_affine_oracle, 0x5A123C0E, 0x5A123C0E},
    {0},
};
