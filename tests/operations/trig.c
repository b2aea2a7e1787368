/* mat4x/trig.h. tests/test_trig.c sweeps each function more densely. */
#include "../support/libm.h"
#include "operation.h"

#include <math.h>

#define X ITEM(float, 0)
#define PI 3.14159265358979323846

static expected within_ulps(double value, int ulps) {
    return (expected){value, value == 0 ? 0 : ldexp(ulps, ilogb(value) - 23)};
}

static expected of_angle(double value, float angle) {
    return libm_knows_angle(angle) ? within_ulps(value, 1) : (expected){0, FLT_MAX};
}

#define UNARY(name, truth)                                                                        \
    static void name##_single(const caller *m4x, const call *c) { OUTPUT(float) = m4x->name(X); } \
    static void name##_oracle(expected *want, const call *c) { *want = truth; }

UNARY(sin, of_angle(sin((double)X), X))
UNARY(cos, of_angle(cos((double)X), X))
UNARY(tan, of_angle(tan((double)X), X))
UNARY(asin, within_ulps(asin(fmax(-1, fmin(X, 1))), 1))
UNARY(acos, within_ulps(acos(fmax(-1, fmin(X, 1))), 1))
UNARY(radians, within_ulps((double)X / 180 * PI, 2))
UNARY(degrees, within_ulps(X / PI * 180, 2))

static void sincos_single(const caller *m4x, const call *c) {
    OUTPUT(m4x_sine_cosine) = m4x->sincos(X);
}
static void sincos_oracle(expected *want, const call *c) {
    sin_oracle(want, c);
    cos_oracle(want + 1, c);
}

static void atan2_single(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->atan2(X, ITEM(float, 1));
}
static void atan2_oracle(expected *want, const call *c) {
    *want = within_ulps(atan2((double)X, ITEM(float, 1)), 1);
}

static void make_angle(void *item, rng *r) {
    const float size = random_below(r, 4) == 0 ? random_scale(r, -20, 100) : 8;
    *(float *)item = random_between(r, -size, size);
}

static void make_cosine(void *item, rng *r) { *(float *)item = random_between(r, -1.05f, 1.05f); }

#define ANGLE {sizeof(float), .make = make_angle}
#define COSINE {sizeof(float), .make = make_cosine}
#define RUNS(name) name##_single, NULL, name##_oracle

const operation trig_operations[] = {
    {"sin", sizeof(float), .in = {ANGLE}, RUNS(sin), 0x7E15037B, 0},
    {"cos", sizeof(float), .in = {ANGLE}, RUNS(cos), 0x54BCF386, 0},
    {"sincos", sizeof(m4x_sine_cosine), .in = {ANGLE}, RUNS(sincos), 0x957767F6, 0},
    {"tan", sizeof(float), .in = {ANGLE}, RUNS(tan), 0xA395B767, 0},
    {"asin", sizeof(float), .in = {COSINE}, RUNS(asin), 0xCFB02E6F, 0},
    {"acos", sizeof(float), .in = {COSINE}, RUNS(acos), 0x93210B05, 0},
    {"atan2", sizeof(float), .in = {ANGLE, ANGLE}, RUNS(atan2), 0xEF16F19C, 0},
    {"radians", sizeof(float), .in = {ANGLE}, RUNS(radians), 0x155680BF, 0},
    {"degrees", sizeof(float), .in = {ANGLE}, RUNS(degrees), 0x3E0A4D82, 0},
    {0},
};
