/* mat4x/quat.h, but for the blends, which are in pose.c. */
#include "quat_oracle.h"

#include <math.h>

#define QUAT(index) ITEM(m4x_quat, index)
#define VEC3(index) ITEM(m4x_vec3, index)
#define PRECISE_QUAT(index) precise(c->in[index], 4)
#define PRECISE_VEC3(index) precise(c->in[index], 3)
#define ORDER ((m4x_euler_order)ITEM(uint32_t, 1))

/* Two vectors, or a matrix and the rotation that it was made from. */
typedef struct vector_pair {
    m4x_vec3 first, second;
} vector_pair;

typedef struct known_matrix {
    m4x_mat4 matrix;
    m4x_quat rotation;
} known_matrix;

#define PAIR ITEM(vector_pair, 0)
#define KNOWN ITEM(known_matrix, 0)

static void mul(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_mul(QUAT(0), QUAT(1));
}
static void mul_oracle(expected *want, const call *c) {
    const precise_quat product = precise_product(PRECISE_QUAT(0), PRECISE_QUAT(1));
    expect_components(want, 4, product, 3 * U * precise_length(product));
}

static void conjugate(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_conjugate(QUAT(0));
}
static void conjugate_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_conjugate(PRECISE_QUAT(0)), 0);
}

static void inverse(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_inverse(QUAT(0));
}
static void inverse_oracle(expected *want, const call *c) {
    const precise_quat q = precise_conjugate(precise_unit(PRECISE_QUAT(0)));
    const double length = precise_length(PRECISE_QUAT(0));
    expect_relative(want, 4, precise_sum(q, length > 0 ? 1 / length : 1, q, 0), 4 * U);
}

static void dot(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->quat_dot(QUAT(0), QUAT(1));
}
static void dot_oracle(expected *want, const call *c) {
    const precise_quat a = PRECISE_QUAT(0), b = PRECISE_QUAT(1);
    *want = (expected){precise_dot(a, b), 3 * U * precise_length(a) * precise_length(b)};
}

static void normalize(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_normalize(QUAT(0));
}
static void normalize_oracle(expected *want, const call *c) {
    expect_relative(want, 4, precise_unit(PRECISE_QUAT(0)), 4 * U);
}

static double angle_of(precise_quat q) {
    return 2 * atan2(hypot(hypot(q.v[0], q.v[1]), q.v[2]), fabs(q.v[3]));
}

static void angle(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->quat_angle(QUAT(0), QUAT(1));
}
static void angle_oracle(expected *want, const call *c) {
    const double value =
        angle_of(precise_product(PRECISE_QUAT(1), precise_conjugate(PRECISE_QUAT(0))));
    *want = (expected){value, 2 * U * value + 1e-15};
}

static void rotate(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->quat_rotate(QUAT(0), VEC3(1));
}
static void rotate_oracle(expected *want, const call *c) {
    expect_components(want, 3, precise_rotate(PRECISE_QUAT(0), PRECISE_VEC3(1)),
                      12 * U * precise_length(PRECISE_VEC3(1)));
}

static void between(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_between(PAIR.first, PAIR.second);
}
static void between_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_between(precise(&PAIR.first, 3), precise(&PAIR.second, 3)),
                      1e-6);
}

static void look(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_look(PAIR.first, PAIR.second);
}
static void look_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_look(precise(&PAIR.first, 3), precise(&PAIR.second, 3)),
                      1e-6);
}

static void from_axis_angle(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_from_axis_angle(VEC3(0), VEC3(1).x);
}
static void from_axis_angle_oracle(expected *want, const call *c) {
    const precise_quat axis = precise_unit(PRECISE_VEC3(0));
    expect_components(want, 4, axis.v[3] > 0 ? axis : precise_turn(axis, VEC3(1).x), 6 * U);
}

static void to_axis_angle(const caller *m4x, const call *c) {
    m4x_vec3 axis;
    const float radians = m4x->quat_to_axis_angle(&axis, QUAT(0));
    OUTPUT(m4x_vec4) = (m4x_vec4){axis.x, axis.y, axis.z, radians};
}
static void to_axis_angle_oracle(expected *want, const call *c) {
    const precise_quat axis = precise_unit(PRECISE_VEC3(0)), x_axis = {{1}};
    precise_quat both = axis.v[3] > 0 ? x_axis : precise_sum(axis, QUAT(0).w < 0 ? -1 : 1, axis, 0);
    both.v[3] = angle_of(PRECISE_QUAT(0));
    expect_relative(want, 4, both, 2 * U);
}

static void from_euler(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_from_euler(VEC3(0), ORDER);
}
static void from_euler_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_euler(VEC3(0), ORDER), 8 * U);
}

/* Away from gimbal lock, where the angles are well defined; tests/test_quat.c goes there. */
static void to_euler(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->quat_to_euler(m4x->quat_from_euler(VEC3(0), ORDER), ORDER);
}
static void to_euler_oracle(expected *want, const call *c) {
    expect_components(want, 3, PRECISE_VEC3(0), 1e-6);
}

static void to_mat4(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_from_quat(QUAT(0));
}
static void to_mat4_oracle(expected *want, const call *c) {
    for (size_t column = 0; column < 4; column++) {
        precise_quat axis = {{0}};
        axis.v[column] = 1;
        expect_components(want + 4 * column, 4, precise_rotate(PRECISE_QUAT(0), axis), 8 * U);
    }
}

static void from_mat4(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_from_mat4(KNOWN.matrix);
}
static void from_mat4_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_unit(precise(&KNOWN.rotation, 4)), 8 * U);
}

static void from_mat4_unchecked(const caller *m4x, const call *c) {
    OUTPUT(m4x_quat) = m4x->quat_from_mat4_unchecked(KNOWN.matrix);
}
static void from_mat4_unchecked_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_unit(precise(&KNOWN.rotation, 4)), 4 * U);
}

/* Half are close to parallel or opposite, but never exactly so. */
static void make_pair(void *item, rng *r) {
    vector_pair *const pair = item;
    make_any_size_vec3(&pair->first, r);
    make_any_size_vec3(&pair->second, r);
    if (random_below(r, 2)) {
        const double along = random_between(r, -3, 3);
        const double across =
            along * random_scale(r, -20, 0) * precise_length(precise(&pair->first, 3));
        const precise_quat v = precise_sum(precise(&pair->first, 3), along,
                                           precise_unit(precise(&pair->second, 3)), across);
        pair->second = (m4x_vec3){(float)v.v[0], (float)v.v[1], (float)v.v[2]};
    }
}

static void make_known_matrix(known_matrix *known, bool scaled, rng *r) {
    make_unit_quat(&known->rotation, r);
    known->rotation.w *= random_below(r, 4) ? 1.0f : 0.0f; /* half turns */
    known->matrix = (m4x_mat4){.m[15] = 1};
    for (size_t column = 0; column < 3; column++) {
        const int range = random_below(r, 8) ? 7 : 90;
        precise_quat axis = {{0}};
        axis.v[column] = scaled ? random_scale(r, -range, range) : 1;
        axis = precise_rotate(precise(&known->rotation, 4), axis);
        for (size_t row = 0; row < 3; row++) {
            known->matrix.m[row + 4 * column] = (float)axis.v[row];
        }
    }
    make_vec3(known->matrix.m + 12, r);
}
static void make_rigid_matrix(void *item, rng *r) { make_known_matrix(item, false, r); }
static void make_scaled_matrix(void *item, rng *r) { make_known_matrix(item, true, r); }

static void make_angles(void *item, rng *r) {
    const float limit = random_below(r, 8) ? 6.4f : 1000;
    for (size_t i = 0; i < 3; i++) {
        ((float *)item)[i] = random_between(r, -limit, limit);
    }
}

static void make_order(void *item, rng *r) { *(uint32_t *)item = random_below(r, 6); }

#define EACH(type, maker) {sizeof(type), .make = (maker)}
#define UNIT EACH(m4x_quat, make_unit_quat)
#define PLAIN EACH(m4x_quat, make_vec4)
#define DRIFTED EACH(m4x_quat, make_drifted_quat)
#define ANY_SIZE EACH(m4x_quat, make_any_size_vec4)
#define ORDERS EACH(uint32_t, make_order)
#define RUNS(name) name, NULL, name##_oracle

const operation quat_operations[] = {
    {"quat_mul", sizeof(m4x_quat), .in = {UNIT, PLAIN}, RUNS(mul), 0xEBB428A5, 0},
    {"quat_conjugate", sizeof(m4x_quat), .in = {PLAIN}, RUNS(conjugate), 0xCE4C6AFC, 0},
    {"quat_inverse", sizeof(m4x_quat), .in = {ANY_SIZE}, RUNS(inverse), 0x22205445, 0},
    {"quat_dot", sizeof(float), .in = {UNIT, PLAIN}, RUNS(dot), 0xD2463906, 0},
    {"quat_normalize", sizeof(m4x_quat), .in = {ANY_SIZE}, RUNS(normalize), 0x7F4D9D84, 0},
    {"quat_angle", sizeof(float), .in = {DRIFTED, DRIFTED}, RUNS(angle), 0x23637B68, 0},
    {"quat_rotate", sizeof(m4x_vec3), .in = {UNIT, EACH(m4x_vec3, make_vec3)}, RUNS(rotate),
     0x176085E0, 0},
    {"quat_between", sizeof(m4x_quat), .in = {EACH(vector_pair, make_pair)}, RUNS(between),
     0xA48AE307, 0},
    {"quat_look", sizeof(m4x_quat), .either_sign = true, .in = {EACH(vector_pair, make_pair)},
     RUNS(look), 0x63F998F0, 0},
    {"quat_from_axis_angle", sizeof(m4x_quat), .in = {EACH(m4x_vec3, make_any_size_vec3), PLAIN},
     RUNS(from_axis_angle), 0x825BB113, 0},
    {"quat_to_axis_angle", sizeof(m4x_vec4), .in = {ANY_SIZE}, RUNS(to_axis_angle), 0xDFEBAFF3, 0},
    {"quat_from_euler", sizeof(m4x_quat), .in = {EACH(m4x_vec3, make_angles), ORDERS},
     RUNS(from_euler), 0xA1A76F8F, 0},
    {"quat_to_euler", sizeof(m4x_vec3), .in = {UNIT, ORDERS}, RUNS(to_euler), 0xE7F8A791, 0},
    {"mat4_from_quat", sizeof(m4x_mat4), .in = {UNIT}, RUNS(to_mat4), 0x43B05292, 0},
    {"quat_from_mat4", sizeof(m4x_quat), .either_sign = true,
     .in = {EACH(known_matrix, make_scaled_matrix)}, RUNS(from_mat4), 0xDA403FCA, 0},
    {"quat_from_mat4_unchecked", sizeof(m4x_quat), .either_sign = true,
     .in = {EACH(known_matrix, make_rigid_matrix)}, RUNS(from_mat4_unchecked), 0x7EC0A1CB, 0},
    {0},
};
