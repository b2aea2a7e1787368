/* mat4x/vec.h. Each oracle serves every dimension n. */
#include "quat_oracle.h"

#include <math.h>

#define FACTOR ITEM(float, 2)

/* An oracle from the components a and b of the first two inputs. `allowed` is in units of u. */
#define COMPONENTWISE(name, formula, allowed)                                           \
    static void name(expected *want, const call *c, size_t n) {                         \
        for (size_t i = 0; i < n; i++) {                                                \
            const double a = ITEMS(float, 0)[i], b = c->in[1] ? ITEMS(float, 1)[i] : 0; \
            const double value = (formula);                                             \
            want[i] = (expected){value, U * (allowed)};                                 \
            (void)b;                                                                    \
        }                                                                               \
    }

COMPONENTWISE(expect_add, a + b, fabs(value))
COMPONENTWISE(expect_sub, a - b, fabs(value))
COMPONENTWISE(expect_mul, (a * b), fabs(value))
COMPONENTWISE(expect_div, a / b, fabs(value))
COMPONENTWISE(expect_scale, (a * FACTOR), fabs(value))
COMPONENTWISE(expect_add_scaled, a + b * FACTOR, 2 * (fabs(a) + fabs(b * FACTOR)))
COMPONENTWISE(expect_negate, -a, 0)
COMPONENTWISE(expect_abs, fabs(a), 0)
COMPONENTWISE(expect_min, fmin(a, b), 0)
COMPONENTWISE(expect_max, fmax(a, b), 0)
COMPONENTWISE(expect_clamp, fmin(fmax(a, b), ITEMS(float, 2)[i]), 0)
COMPONENTWISE(expect_lerp, a + (b - a) * FACTOR, 3 * (fabs(a - a * FACTOR) + fabs(b * FACTOR)))

#define A precise(c->in[0], n)
#define B precise(c->in[1], n)

static expected relative(double value, real roundings) {
    return (expected){value, roundings * U * value};
}

static void expect_dot(expected *want, const call *c, size_t n) {
    *want = (expected){precise_dot(A, B), 0};
    for (size_t i = 0; i < n; i++) {
        want->error += (n == 2 ? 2 : 3) * U * fabs(A.v[i] * B.v[i]);
    }
}
static void expect_length_squared(expected *want, const call *c, size_t n) {
    *want = relative(precise_dot(A, A), n == 2 ? 2 : 3);
}
static void expect_length(expected *want, const call *c, size_t n) {
    *want = relative(precise_length(A), 3);
}
static void expect_distance(expected *want, const call *c, size_t n) {
    *want = relative(precise_length(precise_sum(A, 1, B, -1)), 4);
}
static void expect_distance_squared(expected *want, const call *c, size_t n) {
    *want = relative(pow(precise_length(precise_sum(A, 1, B, -1)), 2), 5);
}
static precise_quat direction_of(precise_quat v) {
    return precise_length(v) > 0 ? precise_unit(v) : v;
}
static void expect_normalize(expected *want, const call *c, size_t n) {
    expect_relative(want, n, direction_of(A), 4 * U);
}
static void expect_reflect(expected *want, const call *c, size_t n) {
    expect_components(want, n, precise_sum(A, 1, B, -2 * precise_dot(A, B)),
                      12 * U * precise_length(A));
}
static void expect_cross(expected *want, const call *c, size_t n) {
    for (size_t i = 0; i < n; i++) {
        const size_t j = (i + 1) % n, k = (i + 2) % n;
        want[i] = (expected){precise_cross(A, B).v[i],
                             2 * U * (fabs(A.v[j] * B.v[k]) + fabs(A.v[k] * B.v[j]))};
    }
}
static void expect_project(expected *want, const call *c, size_t n) {
    const precise_quat onto = direction_of(B);
    expect_components(want, n, precise_sum(onto, precise_dot(A, onto), onto, 0),
                      12 * U * precise_length(A));
}
static void expect_refract(expected *want, const call *c, size_t n) {
    const double ratio = FACTOR, cosine = precise_dot(A, B),
                 square = 1 - ratio * ratio * (1 - cosine * cosine);
    const precise_quat along_surface = precise_sum(A, 1, B, -cosine), zero = {{0}};
    expect_components(want, n,
                      square < 0 ? zero : precise_sum(along_surface, ratio, B, -sqrt(square)),
                      16 * U * pow(1 + ratio, 2) / sqrt(fabs(square)));
}
static void expect_perpendicular(expected *want, const call *c, size_t n) {
    const precise_quat about_z = {{0, 0, 1}}, about_y = {{0, -1, 0}}, x_axis = {{1}};
    const precise_quat across = precise_cross(A, fabs(A.v[1]) > fabs(A.v[2]) ? about_z : about_y);
    expect_components(want, n, A.v[0] == 0 ? x_axis : precise_unit(across), 4 * U);
}
static void expect_angle(expected *want, const call *c, size_t n) {
    const double sine = precise_length(precise_cross(A, B));
    *want = relative(sine > 0 ? atan2(sine, precise_dot(A, B)) : 0, 2);
}

/* `arguments` names one of the lists that follow. */
#define DEFINE(n, name, Out, arguments)                                   \
    static void vec##n##_##name(const caller *m4x, const call *c) {       \
        OUTPUT(Out) = m4x->vec##n##_##name(arguments(m4x_vec##n));        \
    }                                                                     \
    static void vec##n##_##name##_oracle(expected *want, const call *c) { \
        expect_##name(want, c, n);                                        \
    }
#define ONE(V) ITEM(V, 0)
#define TWO(V) ITEM(V, 0), ITEM(V, 1)
#define THREE(V) TWO(V), ITEM(V, 2)
#define ONE_AND_FACTOR(V) ONE(V), FACTOR
#define TWO_AND_FACTOR(V) TWO(V), FACTOR

/* clang-format off */
#define DEFINE_EVERYDAY(n, V) \
    DEFINE(n, add, V, TWO) DEFINE(n, sub, V, TWO) DEFINE(n, mul, V, TWO) DEFINE(n, div, V, TWO) \
    DEFINE(n, scale, V, ONE_AND_FACTOR) DEFINE(n, add_scaled, V, TWO_AND_FACTOR) \
    DEFINE(n, negate, V, ONE) DEFINE(n, abs, V, ONE) DEFINE(n, min, V, TWO) DEFINE(n, max, V, TWO) \
    DEFINE(n, clamp, V, THREE) DEFINE(n, lerp, V, TWO_AND_FACTOR) DEFINE(n, dot, float, TWO) \
    DEFINE(n, length_squared, float, ONE) DEFINE(n, length, float, ONE) \
    DEFINE(n, distance_squared, float, TWO) DEFINE(n, distance, float, TWO) \
    DEFINE(n, normalize, V, ONE)

DEFINE_EVERYDAY(2, m4x_vec2)
DEFINE_EVERYDAY(3, m4x_vec3)
DEFINE_EVERYDAY(4, m4x_vec4)
DEFINE(3, reflect, m4x_vec3, TWO)
DEFINE(4, reflect, m4x_vec4, TWO)
DEFINE(3, cross, m4x_vec3, TWO)
DEFINE(3, project, m4x_vec3, TWO)
DEFINE(3, refract, m4x_vec3, TWO_AND_FACTOR)
DEFINE(3, perpendicular, m4x_vec3, ONE)
DEFINE(3, angle, float, TWO)
/* clang-format on */

static void make_factor(void *item, rng *r) { *(float *)item = random_between(r, -1, 2); }
static void make_ratio(void *item, rng *r) { *(float *)item = random_between(r, 0.4f, 1.6f); }
static void make_unit_vec3(void *item, rng *r) { random_unit(item, 3, r); }

/* A function of fewer dimensions reads the first floats. */
#define PLAIN {sizeof(m4x_vec4), .make = make_vec4}
#define ANY_SIZE {sizeof(m4x_vec4), .make = make_any_size_vec4}
#define UNIT3 {sizeof(m4x_vec3), .make = make_unit_vec3}
#define UNIT4 {sizeof(m4x_vec4), .make = make_unit_quat}
#define SCALAR(maker) {sizeof(float), .make = (maker)}
#define WEIGHTED PLAIN, PLAIN, SCALAR(make_factor)
#define RUNS(name) name, NULL, name##_oracle

const operation vec_operations[] = {
    {"vec2_add", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_add), 0x6F6352F3, 0},
    {"vec2_sub", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_sub), 0x77225E2D, 0},
    {"vec2_mul", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_mul), 0xD0AF502A, 0},
    {"vec2_div", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_div), 0xDF98CBC3, 0},
    {"vec2_scale", sizeof(m4x_vec2), .in = {WEIGHTED}, RUNS(vec2_scale), 0x55CF0005, 0},
    {"vec2_add_scaled", sizeof(m4x_vec2), .in = {WEIGHTED}, RUNS(vec2_add_scaled), 0x1EAA69DE, 0},
    {"vec2_negate", sizeof(m4x_vec2), .in = {PLAIN}, RUNS(vec2_negate), 0xC18F2C0D, 0},
    {"vec2_abs", sizeof(m4x_vec2), .in = {PLAIN}, RUNS(vec2_abs), 0x4C4D3454, 0},
    {"vec2_min", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_min), 0xEB29DF3B, 0},
    {"vec2_max", sizeof(m4x_vec2), .in = {PLAIN, PLAIN}, RUNS(vec2_max), 0x004E9167, 0},
    {"vec2_clamp", sizeof(m4x_vec2), .in = {PLAIN, PLAIN, PLAIN}, RUNS(vec2_clamp), 0x37273DE4, 0},
    {"vec2_lerp", sizeof(m4x_vec2), .in = {WEIGHTED}, RUNS(vec2_lerp), 0x4A91209C, 0},
    {"vec2_dot", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec2_dot), 0x68D7CA4A, 0},
    {"vec2_length_squared", sizeof(float), .in = {PLAIN}, RUNS(vec2_length_squared), 0x9A56F11B, 0},
    {"vec2_length", sizeof(float), .in = {ANY_SIZE}, RUNS(vec2_length), 0x63D960D9, 0},
    {"vec2_distance_squared", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec2_distance_squared),
     0x2D6FF0EF, 0},
    {"vec2_distance", sizeof(float), .in = {ANY_SIZE, ANY_SIZE}, RUNS(vec2_distance), 0x2EA54B7F,
     0},
    {"vec2_normalize", sizeof(m4x_vec2), .in = {ANY_SIZE}, RUNS(vec2_normalize), 0x4F131C32, 0},
    {"vec3_add", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_add), 0xE2B28D6C, 0},
    {"vec3_sub", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_sub), 0x83CE8FA6, 0},
    {"vec3_mul", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_mul), 0xBF5B7F28, 0},
    {"vec3_div", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_div), 0xA85FD874, 0},
    {"vec3_scale", sizeof(m4x_vec3), .in = {WEIGHTED}, RUNS(vec3_scale), 0xF8AD4696, 0},
    {"vec3_add_scaled", sizeof(m4x_vec3), .in = {WEIGHTED}, RUNS(vec3_add_scaled), 0xFC84D8DE, 0},
    {"vec3_negate", sizeof(m4x_vec3), .in = {PLAIN}, RUNS(vec3_negate), 0x417843EC, 0},
    {"vec3_abs", sizeof(m4x_vec3), .in = {PLAIN}, RUNS(vec3_abs), 0xD6471065, 0},
    {"vec3_min", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_min), 0xE9F99D31, 0},
    {"vec3_max", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_max), 0x9064412B, 0},
    {"vec3_clamp", sizeof(m4x_vec3), .in = {PLAIN, PLAIN, PLAIN}, RUNS(vec3_clamp), 0x5FC65458, 0},
    {"vec3_lerp", sizeof(m4x_vec3), .in = {WEIGHTED}, RUNS(vec3_lerp), 0x4AED4B88, 0},
    {"vec3_dot", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec3_dot), 0xC775CE99, 0},
    {"vec3_length_squared", sizeof(float), .in = {PLAIN}, RUNS(vec3_length_squared), 0xC39ACF0D, 0},
    {"vec3_length", sizeof(float), .in = {ANY_SIZE}, RUNS(vec3_length), 0xBB3741B4, 0},
    {"vec3_distance_squared", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec3_distance_squared),
     0x92CE6A0E, 0},
    {"vec3_distance", sizeof(float), .in = {ANY_SIZE, ANY_SIZE}, RUNS(vec3_distance), 0x98026647,
     0},
    {"vec3_normalize", sizeof(m4x_vec3), .in = {ANY_SIZE}, RUNS(vec3_normalize), 0x113CD0CF, 0},
    {"vec3_reflect", sizeof(m4x_vec3), .in = {PLAIN, UNIT3}, RUNS(vec3_reflect), 0xC09FF76B, 0},
    {"vec3_cross", sizeof(m4x_vec3), .in = {PLAIN, PLAIN}, RUNS(vec3_cross), 0x93922D72, 0},
    {"vec3_project", sizeof(m4x_vec3), .in = {PLAIN, ANY_SIZE}, RUNS(vec3_project), 0x82A20EE2, 0},
    {"vec3_refract", sizeof(m4x_vec3), .in = {UNIT3, UNIT3, SCALAR(make_ratio)}, RUNS(vec3_refract),
     0xA9253F3F, 0},
    {"vec3_perpendicular", sizeof(m4x_vec3), .in = {ANY_SIZE}, RUNS(vec3_perpendicular), 0xA6745446,
     0},
    {"vec3_angle", sizeof(float), .in = {ANY_SIZE, ANY_SIZE}, RUNS(vec3_angle), 0x5E2E8F9D, 0},
    {"vec4_add", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_add), 0x37A425F7, 0},
    {"vec4_sub", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_sub), 0x4736FA41, 0},
    {"vec4_mul", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_mul), 0xFE38849A, 0},
    {"vec4_div", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_div), 0x2BBD9707, 0},
    {"vec4_scale", sizeof(m4x_vec4), .in = {WEIGHTED}, RUNS(vec4_scale), 0x9EA6F08D, 0},
    {"vec4_add_scaled", sizeof(m4x_vec4), .in = {WEIGHTED}, RUNS(vec4_add_scaled), 0x56E197B3, 0},
    {"vec4_negate", sizeof(m4x_vec4), .in = {PLAIN}, RUNS(vec4_negate), 0xC24FC5F7, 0},
    {"vec4_abs", sizeof(m4x_vec4), .in = {PLAIN}, RUNS(vec4_abs), 0xF0CF6E0C, 0},
    {"vec4_min", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_min), 0x65FD1EBE, 0},
    {"vec4_max", sizeof(m4x_vec4), .in = {PLAIN, PLAIN}, RUNS(vec4_max), 0x58C36AA8, 0},
    {"vec4_clamp", sizeof(m4x_vec4), .in = {PLAIN, PLAIN, PLAIN}, RUNS(vec4_clamp), 0x8BB36BB6, 0},
    {"vec4_lerp", sizeof(m4x_vec4), .in = {WEIGHTED}, RUNS(vec4_lerp), 0xD344BFC4, 0},
    {"vec4_dot", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec4_dot), 0x8B594505, 0},
    {"vec4_length_squared", sizeof(float), .in = {PLAIN}, RUNS(vec4_length_squared), 0xB0122C42, 0},
    {"vec4_length", sizeof(float), .in = {ANY_SIZE}, RUNS(vec4_length), 0x5C60ED48, 0},
    {"vec4_distance_squared", sizeof(float), .in = {PLAIN, PLAIN}, RUNS(vec4_distance_squared),
     0x18D7685E, 0},
    {"vec4_distance", sizeof(float), .in = {ANY_SIZE, ANY_SIZE}, RUNS(vec4_distance), 0x579E9E1C,
     0},
    {"vec4_normalize", sizeof(m4x_vec4), .in = {ANY_SIZE}, RUNS(vec4_normalize), 0xCB1F8A9C, 0},
    {"vec4_reflect", sizeof(m4x_vec4), .in = {PLAIN, UNIT4}, RUNS(vec4_reflect), 0x7E29C89C, 0},
    {0},
};
