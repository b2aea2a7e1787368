/* mat4x/affine.h. */
#include "transform_oracle.h"

#include <stdlib.h>

#define A ITEM(m4x_affine, 0)
#define B ITEM(m4x_affine, 1)
#define MATRIX ITEM(m4x_mat4, 0)
#define VECTOR ITEM(m4x_vec3, 1)

static void from_mat4(const caller *m4x, const call *c) {
    OUTPUT(m4x_affine) = m4x->affine_from_mat4(MATRIX);
}
static void from_mat4_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = (expected){MATRIX.m[i], 0};
    }
    keep_top_rows(want);
}

static void to_mat4(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_from_affine(A);
}
static void to_mat4_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = (expected){with_bottom_row(A).m[i], 0};
    }
}

static void from_trs(const caller *m4x, const call *c) {
    OUTPUT(m4x_affine) = m4x->affine_from_trs(ITEM(m4x_trs, 0));
}
static void from_trs_array(const call *c) { m4x_affine_from_trs_array(c->out, c->in[0], c->count); }
static void from_trs_oracle(expected *want, const call *c) {
    expect_composed(want, c->in[0]);
    keep_top_rows(want);
}

static void mul(const caller *m4x, const call *c) { OUTPUT(m4x_affine) = m4x->affine_mul(A, B); }
static void mul_array(const call *c) { m4x_affine_mul_array(c->out, c->in[0], c->in[1], c->count); }
static void premul_array(const call *c) { m4x_affine_premul_array(c->out, A, c->in[1], c->count); }
static void mul_oracle(expected *want, const call *c) {
    const m4x_mat4 a = with_bottom_row(A), b = with_bottom_row(B);
    expect_product(want, &a, &b);
    keep_top_rows(want);
}

static void mixed(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_mul_affine(MATRIX, B);
}
static void mixed_array(const call *c) {
    m4x_mat4_premul_affine_array(c->out, MATRIX, c->in[1], c->count, NULL, c->count);
}
static void mixed_oracle(expected *want, const call *c) {
    const m4x_mat4 b = with_bottom_row(B);
    expect_product(want, &MATRIX, &b);
}

/* A hierarchy of children of the root; test_hierarchy.c builds deeper ones from this step. */
static void child(const caller *m4x, const call *c) {
    OUTPUT(m4x_affine) = m4x->affine_mul(A, m4x->affine_from_trs(ITEM(m4x_trs, 1)));
}
static void children(const call *c) {
    int32_t *const parent = malloc((c->count + 1) * sizeof *parent);
    if (!parent) {
        abort();
    }
    for (size_t i = 0; i < c->count; i++) {
        parent[i] = -1;
    }
    m4x_hierarchy_update(c->out, c->in[0], c->in[1], parent, 0, c->count);
    free(parent);
}
static void child_oracle(expected *want, const call *c) {
    expected local[16];
    expect_composed(local, c->in[1]);
    for (size_t i = 0; i < 12; i++) {
        want[i] = (expected){0, 0};
        for (size_t k = 0; k < 4; k++) {
            const expected entry = local[k + i % 4 * 4];
            const real factor = A.rows[i / 4][k], term = factor * entry.value;
            want[i].value += term;
            want[i].error +=
                4 * U * (term < 0 ? -term : term) + (factor < 0 ? -factor : factor) * entry.error;
        }
    }
}

static void inverse(const caller *m4x, const call *c) { m4x->affine_inverse(c->out, A); }
static void inverse_unchecked(const caller *m4x, const call *c) {
    OUTPUT(m4x_affine) = m4x->affine_inverse_unchecked(A);
}
static void inverse_array(const call *c) { m4x_affine_inverse_array(c->out, c->in[0], c->count); }
static void inverse_oracle(expected *want, const call *c) {
    const m4x_mat4 m = with_bottom_row(A);
    expect_inverse(want, &m);
    keep_top_rows(want);
}

static void expect_vector(expected *want, const call *c, float w) {
    const m4x_mat4 m = with_bottom_row(A);
    expect_transform(want, 3, &m, (m4x_vec4){VECTOR.x, VECTOR.y, VECTOR.z, w});
}

static void point(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->affine_transform_point(A, VECTOR);
}
static void points(const call *c) {
    m4x_affine_transform_points(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void point_oracle(expected *want, const call *c) { expect_vector(want, c, 1); }

static void direction(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->affine_transform_direction(A, VECTOR);
}
static void directions(const call *c) {
    m4x_affine_transform_directions(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void direction_oracle(expected *want, const call *c) { expect_vector(want, c, 0); }

static void normal(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->affine_transform_normal(A, VECTOR);
}
static void normal_oracle(expected *want, const call *c) {
    const m4x_mat4 m = with_bottom_row(A);
    expect_carried_normal(want, &m, VECTOR);
}

static void make_any_affine(void *item, rng *r) {
    m4x_mat4 m;
    make_any_mat4(&m, r);
    *(m4x_affine *)item = top_rows(m);
}

/* Mostly ordinary, with some that take each way through the slow path. */
static void make_doubtful_affine(void *item, rng *r) {
    make_any_affine(item, r);
    const uint32_t kind = random_below(r, 12);
    for (size_t i = 0; i < 3; i++) {
        float *const row = ((m4x_affine *)item)->rows[i];
        if (kind == 0) {
            row[1] = 0;
        } else if (kind == 1) {
            row[0] *= 0x1p-60f;
        } else if (kind == 2) {
            row[2] = row[0] * 0.3f + row[1] * 0.7f;
        } else if (kind == 3) {
            row[2] = row[0] + row[2] * 0.001f;
        }
    }
}

#define AFFINES(maker) {sizeof(m4x_affine), maker, .in_place = true}
#define ONE_AFFINE {sizeof(m4x_affine), make_any_affine, .shared = true}
#define TRANSFORMS {sizeof(m4x_trs), .make = make_awkward_trs}
#define VECTORS {sizeof(m4x_vec3), make_vec3, .strided = true, .in_place = true}

const operation affine_operations[] = {
    {"affine_from_mat4", sizeof(m4x_affine), .in = {{sizeof(m4x_mat4), .make = make_any_mat4}},
     from_mat4, NULL, from_mat4_oracle, 0xCAD1FE93, 0},
    {"mat4_from_affine", sizeof(m4x_mat4), .in = {AFFINES(make_any_affine)}, to_mat4, NULL,
     to_mat4_oracle, 0xEC2A999A, 0},
    {"affine_from_trs", sizeof(m4x_affine), .in = {TRANSFORMS}, from_trs, from_trs_array,
     from_trs_oracle, 0x426E5C95, 0x6CE028ED},
    {"affine_mul", sizeof(m4x_affine), .in = {AFFINES(make_any_affine), AFFINES(make_any_affine)},
     mul, mul_array, mul_oracle, 0x865FC132, 0xBD7C0946},
    {"affine_premul", sizeof(m4x_affine), .in = {ONE_AFFINE, AFFINES(make_any_affine)}, mul,
     premul_array, mul_oracle, 0xF1BB93BB, 0x356BE500},
    {"mat4_mul_affine", sizeof(m4x_mat4),
     .in = {{sizeof(m4x_mat4), make_any_mat4, .shared = true},
            {sizeof(m4x_affine), .make = make_any_affine}},
     mixed, mixed_array, mixed_oracle, 0xF7EB3B73, 0x74591CD1},
    {"hierarchy_update", sizeof(m4x_affine), .in = {ONE_AFFINE, TRANSFORMS}, child, children,
     child_oracle, 0x6F367AE6, 0xB8A4CF09},
    {"affine_inverse", sizeof(m4x_affine), .in = {AFFINES(make_doubtful_affine)}, inverse,
     inverse_array, inverse_oracle, 0xABC4D4C6, 0x6A9DAF63},
    {"affine_inverse_unchecked", sizeof(m4x_affine), .in = {AFFINES(make_world_affine)},
     inverse_unchecked, NULL, inverse_oracle, 0xEEABB530, 0},
    {"affine_transform_point", sizeof(m4x_vec3), .out_strided = true, .in = {ONE_AFFINE, VECTORS},
     point, points, point_oracle, 0xF428628E, 0x0E820C02},
    {"affine_transform_direction", sizeof(m4x_vec3), .out_strided = true,
     .in = {ONE_AFFINE, VECTORS}, direction, directions, direction_oracle, 0xEA34EB98, 0xE64F9881},
    {"affine_transform_normal", sizeof(m4x_vec3), .in = {AFFINES(make_world_affine), VECTORS},
     normal, NULL, normal_oracle, 0x5AD63721, 0},
    {0},
};
