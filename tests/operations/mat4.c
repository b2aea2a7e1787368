/* mat4x/mat4.h and mat4x/mat4_array.h. */
#include "mat4_oracle.h"

#include <math.h>

#define A ITEM(m4x_mat4, 0)
#define B ITEM(m4x_mat4, 1)
#define POINT ITEM(m4x_vec3, 1)

static void mul(const caller *m4x, const call *c) { OUTPUT(m4x_mat4) = m4x->mat4_mul(A, B); }
static void mul_array(const call *c) { m4x_mat4_mul_array(c->out, c->in[0], c->in[1], c->count); }
static void premul_array(const call *c) { m4x_mat4_premul_array(c->out, A, c->in[1], c->count); }
static void postmul_array(const call *c) { m4x_mat4_postmul_array(c->out, c->in[0], B, c->count); }
static void mul_oracle(expected *want, const call *c) { expect_product(want, &A, &B); }

static void mul_transposed(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_mul_transposed(A, B);
}
static void mul_transposed_array(const call *c) {
    m4x_mat4_mul_transposed_array(c->out, c->in[0], c->in[1], c->count);
}
static void mul_transposed_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 4; i++) {
        expect_transform(want + 4 * i, 4, &A,
                         (m4x_vec4){B.m[i], B.m[i + 4], B.m[i + 8], B.m[i + 12]});
    }
}

static void transpose(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_transpose(A);
}
static void transpose_array(const call *c) { m4x_mat4_transpose_array(c->out, c->in[0], c->count); }
static void transpose_oracle(expected *want, const call *c) {
    for (size_t i = 0; i < 16; i++) {
        want[i] = (expected){A.m[i / 4 + i % 4 * 4], 0};
    }
}

static void determinant(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->mat4_determinant(A);
}
static void determinant_array(const call *c) {
    m4x_mat4_determinant_array(c->out, c->in[0], c->count);
}
static void determinant_oracle(expected *want, const call *c) { *want = expect_determinant(&A); }

static void inverse(const caller *m4x, const call *c) { m4x->mat4_inverse(c->out, A); }
static void inverse_unchecked(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->mat4_inverse_unchecked(A);
}
static void inverse_array(const call *c) { m4x_mat4_inverse_array(c->out, c->in[0], c->count); }
static void inverse_oracle(expected *want, const call *c) { expect_inverse(want, &A); }

static void vec4(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec4) = m4x->mat4_transform(A, ITEM(m4x_vec4, 1));
}
static void vec4s(const call *c) {
    m4x_mat4_transform_vec4s(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void vec4_oracle(expected *want, const call *c) {
    expect_transform(want, 4, &A, ITEM(m4x_vec4, 1));
}

static void point(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->mat4_transform_point(A, POINT);
}
static void points(const call *c) {
    m4x_mat4_transform_points(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void point_oracle(expected *want, const call *c) {
    expect_transform(want, 4, &A, (m4x_vec4){POINT.x, POINT.y, POINT.z, 1});
}

static void direction(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->mat4_transform_direction(A, POINT);
}
static void directions(const call *c) {
    m4x_mat4_transform_directions(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void direction_oracle(expected *want, const call *c) {
    expect_transform(want, 3, &A, (m4x_vec4){POINT.x, POINT.y, POINT.z, 0});
}

static void project(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->mat4_project_point(A, POINT);
}
static void project_points(const call *c) {
    m4x_mat4_project_points(c->out, c->out_stride, A, c->in[1], c->in_stride, c->count);
}
static void project_oracle(expected *want, const call *c) {
    point_oracle(want, c);
    const expected w = want[3];
    for (size_t i = 0; i < 3; i++) {
        const real value = want[i].value / w.value, size = fabs((double)value);
        const real error = (want[i].error + size * w.error) / (fabs((double)w.value) - w.error);
        want[i] = (expected){value, error + U * size};
    }
}

/* Mostly ordinary, with some that take each way through the slow path. */
static void make_awkward_mat4(void *item, rng *r) {
    float *const m = item;
    make_any_mat4(item, r);
    const uint32_t kind = random_below(r, 12);
    for (size_t i = 0; i < 4; i++) {
        if (kind == 0) {
            m[4 + i] = 0;
        } else if (kind == 1) {
            m[i] *= 0x1p-30f;
            m[4 + i] *= 0x1p-30f;
        } else if (kind == 2) {
            m[8 + i] = m[i] * 0.3f + m[4 + i] * 0.7f;
        } else if (kind == 3) {
            m[8 + i] = m[i] + m[8 + i] * 0.001f;
        }
    }
}

#define MATRICES(maker) {sizeof(m4x_mat4), maker, .in_place = true}
#define ONE_MATRIX {sizeof(m4x_mat4), make_any_mat4, .shared = true}
#define STREAM(type, maker) {sizeof(type), maker, .strided = true, .in_place = true}

const operation mat4_operations[] = {
    {"mat4_mul", sizeof(m4x_mat4), .in = {MATRICES(make_any_mat4), MATRICES(make_any_mat4)}, mul,
     mul_array, mul_oracle, 0xF8444BF3, 0x9C084084},
    {"mat4_premul", sizeof(m4x_mat4), .in = {ONE_MATRIX, MATRICES(make_any_mat4)}, mul,
     premul_array, mul_oracle, 0xFE173A9B, 0xA4DD401F},
    {"mat4_postmul", sizeof(m4x_mat4), .in = {MATRICES(make_any_mat4), ONE_MATRIX}, mul,
     postmul_array, mul_oracle, 0x4A450B40, 0x578BB47F},
    {"mat4_mul_transposed", sizeof(m4x_mat4),
     .in = {MATRICES(make_any_mat4), MATRICES(make_any_mat4)}, mul_transposed, mul_transposed_array,
     mul_transposed_oracle, 0x0BACDCF6, 0xFE804CA9},
    {"mat4_transpose", sizeof(m4x_mat4), .in = {MATRICES(make_any_mat4)}, transpose,
     transpose_array, transpose_oracle, 0xEE51863E, 0xEE51863E},
    {"mat4_determinant", sizeof(float), .in = {{sizeof(m4x_mat4), .make = make_awkward_mat4}},
     determinant, determinant_array, determinant_oracle, 0x52DB57E2, 0x8E7B9368},
    {"mat4_inverse", sizeof(m4x_mat4), .in = {MATRICES(make_awkward_mat4)}, inverse, inverse_array,
     inverse_oracle, 0xAFAB3C68, 0x40CBA4F9},
    {"mat4_inverse_unchecked", sizeof(m4x_mat4), .in = {MATRICES(make_world_mat4)},
     inverse_unchecked, NULL, inverse_oracle, 0x7442CF4C, 0},
    {"mat4_transform", sizeof(m4x_vec4), .out_strided = true,
     .in = {ONE_MATRIX, STREAM(m4x_vec4, make_vec4)}, vec4, vec4s, vec4_oracle, 0xF6B5C167,
     0x29A6923E},
    {"mat4_transform_point", sizeof(m4x_vec3), .out_strided = true,
     .in = {ONE_MATRIX, STREAM(m4x_vec3, make_vec3)}, point, points, point_oracle, 0xF428628E,
     0x0E820C02},
    {"mat4_transform_direction", sizeof(m4x_vec3), .out_strided = true,
     .in = {ONE_MATRIX, STREAM(m4x_vec3, make_vec3)}, direction, directions, direction_oracle,
     0xEA34EB98, 0xE64F9881},
    {"mat4_project_point", sizeof(m4x_vec3), .out_strided = true,
     .in = {ONE_MATRIX, STREAM(m4x_vec3, make_vec3)}, project, project_points, project_oracle,
     0xB7010A14, 0xC8429F5D},
    {0},
};
