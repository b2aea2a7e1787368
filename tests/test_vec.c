/* Known answers and fallbacks of vectors. */
#include "support/check.h"

#define VEC2(...) ((m4x_vec2){__VA_ARGS__})
#define VEC3(...) ((m4x_vec3){__VA_ARGS__})
#define VEC4(...) ((m4x_vec4){__VA_ARGS__})

Test(vec, lengths_survive_squares_beyond_floats_range) {
    const float units[] = {1e-37f, 1e-25f, 1e-20f, 1, 1e19f, 6e37f};
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            const float a = 3 * units[i], b = 4 * units[i];
            ASSERT_NEAR(m4x->vec2_normalize(VEC2(a, b)), VEC2(0.6f, 0.8f), 3e-7, m4x->name);
            ASSERT_NEAR(m4x->vec3_normalize(VEC3(a, b, 0)), VEC3(0.6f, 0.8f, 0), 3e-7, m4x->name);
            ASSERT_NEAR(m4x->vec4_normalize(VEC4(0, a, 0, b)), VEC4(0, 0.6f, 0, 0.8f), 3e-7,
                        m4x->name);
            ASSERT_NEAR(m4x->vec3_length(VEC3(a, 0, b)) / units[i], 5.0f, 2e-6, m4x->name);
            ASSERT_NEAR(m4x->vec3_distance(VEC3(a, 0, 0), VEC3(0, b, 0)) / units[i], 5.0f, 2e-6,
                        m4x->name);
        }
        ASSERT_NEAR(m4x->vec2_normalize(VEC2(FLT_MAX, -FLT_MAX)), VEC2(0.70710678f, -0.70710678f),
                    1e-7, m4x->name);
        ASSERT_NEAR(m4x->vec3_normalize(VEC3(0, 0x1p-149f, 0)), VEC3(0, 1, 0), 0, m4x->name);
    }
}

Test(vec, axes_normalize_exactly_and_zero_stays_zero) {
    FOR_EACH_CALLER (m4x) {
        for (int length = 1; length < 100; length++) {
            ASSERT_NEAR(m4x->vec3_normalize(VEC3(0, 0, (float)length)), VEC3(0, 0, 1),
                        m4x->fast_math ? 3e-7 : 0, m4x->name);
        }
        ASSERT_NEAR(m4x->vec2_normalize(VEC2(0, 0)), VEC2(0, 0), 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_normalize(VEC3(0, 0, 0)), VEC3(0, 0, 0), 0, m4x->name);
        ASSERT_NEAR(m4x->vec4_normalize(VEC4(0, 0, 0, 0)), VEC4(0, 0, 0, 0), 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_length(VEC3(0, 0, 0)), 0.0f, 0, m4x->name);
    }
}

Test(vec, lerp_reaches_both_ends) {
    const m4x_vec3 a = {1e8f, 0.1f, -3}, b = {0.3f, 7e6f, 1e-9f};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->vec3_lerp(a, b, 0), a, 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_lerp(a, b, 1), b, m4x->fast_math ? 8 : 0, m4x->name);
    }
}

Test(vec, approximate_equality_looks_at_every_component) {
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < 4; i++) {
            float v[4] = {0};
            v[i] = -0.5f;
            cr_assert_eq(m4x->vec2_approx_equal(VEC2(v[0], v[1]), VEC2(0, 0), 0.4f), i >= 2);
            cr_assert_eq(m4x->vec3_approx_equal(VEC3(v[0], v[1], v[2]), VEC3(0, 0, 0), 0.4f),
                         i >= 3);
            cr_assert_not(
                m4x->vec4_approx_equal(VEC4(v[0], v[1], v[2], v[3]), VEC4(0, 0, 0, 0), 0.4f));
            cr_assert(m4x->vec4_approx_equal(VEC4(v[0], v[1], v[2], v[3]), VEC4(0, 0, 0, 0), 0.5f));
        }
        cr_assert(m4x->fast_math || !m4x->vec2_approx_equal(VEC2(NAN, 0), VEC2(0, 0), FLT_MAX));
    }
}

/* Limits that the compiler can see take a path of their own. The second pair is crossed. */
Test(vec, clamping_to_constants_is_min_of_max) {
    static const volatile float values[] = {-INFINITY, -2, -1, 0.5f, 1, 2, INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const m4x_vec2 v = {values[i], values[i]};
        ASSERT_NEAR(m4x_vec2_clamp(v, VEC2(-1, 1), VEC2(1, -1)),
                    m4x_vec2_min(m4x_vec2_max(v, VEC2(-1, 1)), VEC2(1, -1)), 0, "inline");
    }
}

Test(vec, known_answers) {
    const m4x_vec3 x = {1, 0, 0}, y = {0, 1, 0}, zero = {0, 0, 0}, down_right = {0.8f, -0.6f, 0};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->vec3_cross(x, y), VEC3(0, 0, 1), 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_reflect(down_right, y), VEC3(0.8f, 0.6f, 0), 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_refract(down_right, y, 0.75f), VEC3(0.6f, -0.8f, 0), 3e-7, m4x->name);
        ASSERT_NEAR(m4x->vec3_refract(down_right, y, 1.5f), zero, 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_project(x, zero), zero, 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_perpendicular(zero), x, 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_angle(x, VEC3(1, 1e-20f, 0)), 1e-20f, 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_angle(zero, VEC3(-1, -1, -1)), 0.0f, 0, m4x->name);
        ASSERT_NEAR(m4x->vec4_from_vec3(VEC3(1, 2, 3), 4), VEC4(1, 2, 3, 4), 0, m4x->name);
        ASSERT_NEAR(m4x->vec3_from_vec4(VEC4(1, 2, 3, 4)), VEC3(1, 2, 3), 0, m4x->name);
        if (!m4x->fast_math) {
            ASSERT_NEAR(m4x->vec3_clamp(VEC3(NAN, 5, -5), zero, VEC3(1, 1, 1)), y, 0, m4x->name);
        }
    }
}
