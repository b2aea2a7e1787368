/* mat4x/transform.h. */
#include "transform_oracle.h"

#include <math.h>

#define MATRIX ITEM(m4x_mat4, 0)
#define ANGLE ITEM(float, 0)
#define VECTOR ITEM(m4x_vec3, 1)

/* Rodrigues' formula. */
static void expect_turn(expected *want, m4x_vec3 axis, double angle, real error) {
    const double length =
        sqrt((double)axis.x * axis.x + (double)axis.y * axis.y + (double)axis.z * axis.z);
    const double n[3] = {axis.x / length, axis.y / length, axis.z / length};
    for (size_t i = 0; i < 16; i++) {
        const size_t row = i % 4, column = i / 4;
        want[i] = (expected){row == column, 0};
        if (row < 3 && column < 3) {
            const double rest = row == column ? cos(angle)
                                              : sin(angle) * n[3 - row - column] *
                                                    (row == (column + 1) % 3 ? 1 : -1);
            want[i] = (expected){n[row] * n[column] * (1 - cos(angle)) + rest, error};
        }
    }
}

static void rotation(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_rotation(VECTOR, ANGLE);
}
static void rotation_oracle(expected *want, const call *c) {
    expect_turn(want, VECTOR, ANGLE, 24 * U);
}

static void about_x(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_rotation_x(ANGLE);
}
static void about_y(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_rotation_y(ANGLE);
}
static void about_z(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_rotation_z(ANGLE);
}
static void about_x_oracle(expected *want, const call *c) {
    expect_turn(want, (m4x_vec3){1, 0, 0}, ANGLE, U);
}
static void about_y_oracle(expected *want, const call *c) {
    expect_turn(want, (m4x_vec3){0, 1, 0}, ANGLE, U);
}
static void about_z_oracle(expected *want, const call *c) {
    expect_turn(want, (m4x_vec3){0, 0, 1}, ANGLE, U);
}

static void from_trs(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_from_trs(ITEM(m4x_trs, 0));
}
static void from_trs_array(const call *c) { m4x_mat4_from_trs_array(c->out, c->in[0], c->count); }
static void from_trs_oracle(expected *want, const call *c) { expect_composed(want, c->in[0]); }

/* A TRS in the form that decomposing gives, and its matrix. */
typedef struct composition {
    m4x_trs trs;
    m4x_mat4 m;
} composition;

/* Some are in units that take the slow path. */
static void make_composition(void *item, rng *r) {
    composition *const made = item;
    float *const fields = item;
    rng replay = *r; /* random_rotation() draws its quaternion first */
    random_unit(fields + 3, 4, &replay);
    made->m = random_rotation(r);
    const float unit = random_below(r, 4) == 0 ? random_scale(r, -100, 30) : 1;
    const float mirror = random_below(r, 4) == 0 ? -1.0f : 1.0f;
    for (size_t i = 0; i < 3; i++) {
        fields[i] = made->m.m[12 + i] = random_between(r, -100, 100);
        fields[7 + i] = (i == 0 ? mirror : 1) * unit * random_scale(r, -7, 7);
        for (size_t row = 0; row < 3; row++) {
            made->m.m[row + 4 * i] *= fields[7 + i];
        }
    }
}

static void decomposed_rotation(const caller *m4x, const call *c) {
    m4x_trs trs;
    m4x->mat4_decompose(&trs, ITEM(composition, 0).m);
    OUTPUT(m4x_quat) = trs.rotation;
}
static void decomposed_rotation_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 4; i++) {
        want[i] = (expected){ITEMS(float, 0)[3 + i], 16 * U};
    }
}

static void decomposed_scale(const caller *m4x, const call *c) {
    m4x_trs trs;
    m4x->mat4_decompose(&trs, ITEM(composition, 0).m);
    OUTPUT(m4x_vec3) = trs.scale;
}
static void decomposed_scale_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 3; i++) {
        const float scale = ITEMS(float, 0)[7 + i];
        want[i] = (expected){scale, 8 * U * fabsf(scale)};
    }
}

static void rigid(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_inverse_rigid(MATRIX);
}
static void rigid_oracle(expected *want, const call *c) {
    m4x_mat4 back = {.m[15] = 1};
    for (size_t i = 0; i < 12; i++) {
        back.m[i] = i % 4 < 3 ? MATRIX.m[i / 4 + i % 4 * 4] : 0;
        want[i] = (expected){back.m[i], 0};
    }
    expect_transform(want + 12, 4, &back,
                     (m4x_vec4){-MATRIX.m[12], -MATRIX.m[13], -MATRIX.m[14], 1});
}

static void normal(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->mat4_transform_normal(ITEM(composition, 0).m, VECTOR);
}
static void normal_oracle(expected *want, const call *c) {
    expect_carried_normal(want, &ITEM(composition, 0).m, VECTOR);
}

static void make_turn(void *item, rng *r) { *(float *)item = random_between(r, -10, 10); }

#define ANGLES {sizeof(float), .make = make_turn}
#define VECTORS {sizeof(m4x_vec3), .make = make_vec3}
#define COMPOSITIONS {sizeof(composition), .make = make_composition}

const operation transform_operations[] = {
    {"mat4_rotation", sizeof(m4x_mat4), .in = {ANGLES, VECTORS}, rotation, NULL, rotation_oracle,
     0xA6A66760, 0},
    {"mat4_rotation_x", sizeof(m4x_mat4), .in = {ANGLES}, about_x, NULL, about_x_oracle, 0x2AA5EC3A,
     0},
    {"mat4_rotation_y", sizeof(m4x_mat4), .in = {ANGLES}, about_y, NULL, about_y_oracle, 0x6377BBAA,
     0},
    {"mat4_rotation_z", sizeof(m4x_mat4), .in = {ANGLES}, about_z, NULL, about_z_oracle, 0x7F7EEAFD,
     0},
    {"mat4_from_trs", sizeof(m4x_mat4), .in = {{sizeof(m4x_trs), .make = make_awkward_trs}},
     from_trs, from_trs_array, from_trs_oracle, 0xA33F7DFA, 0x41D652E1},
    {"mat4_decompose_rotation", sizeof(m4x_quat), .either_sign = true, .in = {COMPOSITIONS},
     decomposed_rotation, NULL, decomposed_rotation_oracle, 0xD7DED9E2, 0},
    {"mat4_decompose_scale", sizeof(m4x_vec3), .in = {COMPOSITIONS}, decomposed_scale, NULL,
     decomposed_scale_oracle, 0x42A7A271, 0},
    {"mat4_inverse_rigid", sizeof(m4x_mat4), .in = {{sizeof(m4x_mat4), .make = make_rigid_mat4}},
     rigid, NULL, rigid_oracle, 0xBE67B314, 0},
    {"mat4_transform_normal", sizeof(m4x_vec3), .in = {COMPOSITIONS, VECTORS}, normal, NULL,
     normal_oracle, 0x91D4A8D8, 0},
    {0},
};
