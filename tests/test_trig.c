/* The trigonometry against the C library's doubles, across all floats and at its special values. */
#include "support/check.h"
#include "support/libm.h"

#include <errno.h>
#include <stdlib.h>

/* TEST_TRIG_STEP=1 tries every float. */
static uint32_t sweep_step(void) {
    const char *const wanted = getenv("TEST_TRIG_STEP");
    return wanted ? (uint32_t)strtoul(wanted, NULL, 10) : 200003;
}

static float float_from(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static void assert_one_ulp(const char *name, float x, float got, double want) {
    const double ulp = fabs(want) < FLT_MIN ? 0x1p-149 : ldexp(1, ilogb(want) - 23);
    if (!(fabs(got - want) <= ulp)) { /* an assertion for each value would take minutes */
        cr_assert(false, "%s at %a is %.9g, not %.9g", name, x, got, want);
    }
}

static void check_angle(float x) {
    const m4x_sine_cosine both = m4x_sincos(x), apart = {m4x_sin(x), m4x_cos(x)};
    if (libm_knows_angle(x)) {
        assert_one_ulp("sin", x, apart.sine, sin((double)x));
        assert_one_ulp("cos", x, apart.cosine, cos((double)x));
        assert_one_ulp("tan", x, m4x_tan(x), tan((double)x));
    }
    if (!same_bits(&both, &apart, sizeof both)) {
        cr_assert(false, "sincos at %a differs from sin and cos", x);
    }
}

static void check_ratio(float x) {
    const double clamped = fmax(-1, fmin(x, 1));
    assert_one_ulp("asin", x, m4x_asin(x), asin(clamped));
    assert_one_ulp("acos", x, m4x_acos(x), acos(clamped));
    assert_one_ulp("atan2 of y", x, m4x_atan2(x, 0.7f), atan2((double)x, (double)0.7f));
    assert_one_ulp("atan2 of x", x, m4x_atan2(-3, x), atan2(-3, x));
}

Test(trig, a_sweep_of_all_floats_is_within_one_ulp) {
    const uint32_t step = sweep_step();
    for (uint32_t bits = 0; bits < 0x7F800000; bits += step) {
        const float x = float_from(bits);
        check_angle(x);
        check_angle(-x);
        check_ratio(x);
        check_ratio(-x);
    }
}

Test(trig, the_everyday_range_is_within_one_ulp) {
    for (int i = -4000; i <= 4000; i++) {
        check_angle((float)i / 600);
        check_ratio((float)i / 4000);
        check_ratio(1 - (float)i * 0x1p-24f);
    }
}

Test(trig, angles_that_nearly_cancel_are_within_one_ulp) {
    for (int quarter_turns = 1; quarter_turns < 1000000; quarter_turns += 1 + quarter_turns / 300) {
        check_angle((float)(quarter_turns * 1.5707963267948966));
    }
    check_angle(0x1.F37C8Ap95f);
    check_angle(FLT_MAX);
}

Test(trig, atan2_treats_zeros_and_infinities_as_c_does) {
    const float values[] = {0.0f, -0.0f, 1, -1, 0x1p-149f, FLT_MAX, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(values) * COUNT_OF(values); i++) {
        const float y = values[i / COUNT_OF(values)], x = values[i % COUNT_OF(values)];
        assert_one_ulp("atan2", y, m4x_atan2(y, x), atan2((double)y, x));
        cr_assert_eq(!signbit(m4x_atan2(y, x)), !signbit(y));
    }
}

Test(trig, special_values) {
    errno = 0;
    cr_assert(m4x_sin(0) == 0 && signbit(m4x_sin(-0.0f)) && m4x_cos(0) == 1);
    cr_assert(m4x_sin(M4X_PI / 2) == 1 && m4x_cos(M4X_PI) == -1);
    cr_assert(m4x_acos(1.0000001f) == 0 && m4x_acos(-INFINITY) == M4X_PI);
    cr_assert(isnan(m4x_sin(INFINITY)) && isnan(m4x_cos(NAN)) && isnan(m4x_tan(-INFINITY)));
    cr_assert(isnan(m4x_acos(NAN)) && isnan(m4x_asin(NAN)));
    cr_assert(isnan(m4x_atan2(NAN, 1)) && isnan(m4x_atan2(0, NAN)));
    cr_assert_eq(errno, 0);
}
