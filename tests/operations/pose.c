/* mat4x/pose.h, with the blends of mat4x/quat.h. */
#include "quat_oracle.h"

#include <math.h>

#define T ITEM(float, 2)
#define FROM ITEM(m4x_trs, 0)
#define TO ITEM(m4x_trs, 1)

enum { ROTATION_AT = 3, SCALE_AT = 7 };

#define DEFINE_CALLS(name, type)                                                 \
    static void name(const caller *m4x, const call *c) {                         \
        OUTPUT(type) = m4x->name(ITEM(type, 0), ITEM(type, 1), T);               \
    }                                                                            \
    static void name##_array(const call *c) {                                    \
        m4x_##name##_array(c->out, c->in[0], c->in[1], T, c->count);             \
    }                                                                            \
    static void name##_each(const call *c) {                                     \
        m4x_##name##_array_each(c->out, c->in[0], c->in[1], c->in[2], c->count); \
    }

DEFINE_CALLS(quat_slerp, m4x_quat)
DEFINE_CALLS(quat_nlerp, m4x_quat)
DEFINE_CALLS(trs_blend, m4x_trs)
DEFINE_CALLS(trs_add, m4x_trs)

static void quat_slerp_oracle(expected *want, const call *c) {
    expect_components(want, 4, precise_slerp(precise(c->in[0], 4), precise(c->in[1], 4), T), 1e-6);
}

static real nlerp_error(double t) { return 8 * U * (fabs(t) + fabs(1 - t)); }

static void expect_nlerp(expected *want, const m4x_quat *a, const m4x_quat *b, double t) {
    expect_components(want, 4, precise_nlerp(precise(a, 4), precise(b, 4), t), nlerp_error(t));
}

static void quat_nlerp_oracle(expected *want, const call *c) {
    expect_nlerp(want, c->in[0], c->in[1], T);
}

static expected lerp_of(double a, double b, double t) {
    return (expected){a + (b - a) * t, 3 * U * (fabs(a - a * t) + fabs(b * t))};
}

static void trs_blend_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < sizeof(m4x_trs) / sizeof(float); i++) {
        want[i] = lerp_of(ITEMS(float, 0)[i], ITEMS(float, 1)[i], T);
    }
    expect_nlerp(want + ROTATION_AT, &FROM.rotation, &TO.rotation, T);
}

static void trs_add_oracle(expected *want, const call *c) {
    const float *const base = c->in[0], *const layer = c->in[1];
    for (size_t i = 0; i < 3; i++) {
        const expected move = lerp_of(0, layer[i], T), grow = lerp_of(1, layer[SCALE_AT + i], T);
        const double sum = (double)(base[i] + move.value), scale = base[SCALE_AT + i];
        want[i] = (expected){sum, move.error + U * fabs(sum)};
        want[SCALE_AT + i] = (expected){scale * grow.value,
                                        fabs(scale) * (grow.error + U * fabs((double)grow.value))};
    }
    const precise_quat turn =
        precise_nlerp((precise_quat){{0, 0, 0, 1}}, precise(&TO.rotation, 4), T);
    expect_components(want + ROTATION_AT, 4, precise_product(precise(&FROM.rotation, 4), turn),
                      nlerp_error(T) + 3 * U);
}

static void trs_difference(const caller *m4x, const call *c) {
    OUTPUT(m4x_trs) = m4x->trs_difference(FROM, TO);
}
static void trs_difference_oracle(expected *want, const call *c) {
    precise_quat ratio = precise(&FROM.scale, 3);
    for (size_t i = 0; i < 3; i++) {
        const double reference = precise(&TO.scale, 3).v[i];
        ratio.v[i] = reference == 0 ? 1 : ratio.v[i] / reference;
    }
    expect_relative(
        want, 3, precise_sum(precise(&FROM.translation, 3), 1, precise(&TO.translation, 3), -1), U);
    expect_components(
        want + ROTATION_AT, 4,
        precise_product(precise_conjugate(precise(&TO.rotation, 4)), precise(&FROM.rotation, 4)),
        3 * U);
    expect_relative(want + SCALE_AT, 3, ratio, U);
}

static void make_joint(void *item, rng *r) {
    m4x_trs *const joint = item;
    make_vec3(&joint->translation, r);
    make_blend_quat(&joint->rotation, r);
    make_vec3(&joint->scale, r);
    joint->scale.y = random_below(r, 8) ? joint->scale.y : 0;
}

static void make_share(void *item, rng *r) { *(float *)item = random_between(r, 0, 1); }

/* Mostly from 0 to 1, with the ends themselves and some far outside. */
static void make_any_share(void *item, rng *r) {
    const uint32_t kind = random_below(r, 32);
    const float outside = random_between(r, -100, 100);
    make_share(item, r);
    if (kind < 4) {
        *(float *)item = kind < 2 ? (float)kind : kind == 2 ? outside : outside / 50;
    }
}

#define QUATS {sizeof(m4x_quat), make_drifted_quat, .in_place = true}
#define JOINTS {sizeof(m4x_trs), make_joint, .in_place = true}
#define ONE_SHARE {sizeof(float), make_share, .shared = true}
#define SHARES {sizeof(float), .make = make_any_share}
#define RUNS(name, form) name, name##_##form, name##_oracle

const operation pose_operations[] = {
    {"quat_slerp", sizeof(m4x_quat), .in = {QUATS, QUATS, ONE_SHARE}, RUNS(quat_slerp, array),
     0xDFC64C1F, 0xB388ABE1},
    {"quat_slerp_each", sizeof(m4x_quat), .in = {QUATS, QUATS, SHARES}, RUNS(quat_slerp, each),
     0x6EEAB6C9, 0x0BF5D4CE},
    {"quat_nlerp", sizeof(m4x_quat), .in = {QUATS, QUATS, ONE_SHARE}, RUNS(quat_nlerp, array),
     0x7863C7AA, 0x42C12934},
    {"quat_nlerp_each", sizeof(m4x_quat), .in = {QUATS, QUATS, SHARES}, RUNS(quat_nlerp, each),
     0x3EA95BC9, 0xBEA32B0F},
    {"trs_blend", sizeof(m4x_trs), .in = {JOINTS, JOINTS, ONE_SHARE}, RUNS(trs_blend, array),
     0x1CBC8630, 0x2B977705},
    {"trs_blend_each", sizeof(m4x_trs), .in = {JOINTS, JOINTS, SHARES}, RUNS(trs_blend, each),
     0xCB64C130, 0xA09C632D},
    {"trs_add", sizeof(m4x_trs), .in = {JOINTS, JOINTS, ONE_SHARE}, RUNS(trs_add, array),
     0xD973AC5C, 0x3ABF69B3},
    {"trs_add_each", sizeof(m4x_trs), .in = {JOINTS, JOINTS, SHARES}, RUNS(trs_add, each),
     0x54200B79, 0x71EC969D},
    {"trs_difference", sizeof(m4x_trs), .in = {JOINTS, JOINTS}, trs_difference, NULL,
     trs_difference_oracle, 0xF774CC36, 0},
    {0},
};
