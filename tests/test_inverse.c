/* Which matrices are singular, and the awkward ones that are not. */
#include "operations/mat4_oracle.h"
#include "support/check.h"

enum { CROWD = 37 };

/* A null `want` means singular. */
static void assert_result(const m4x_mat4 *got, bool invertible, const expected *want,
                          const char *who) {
    cr_assert_eq(invertible, want != NULL, "%s: wrongly %s", who,
                 invertible ? "invertible" : "singular");
    for (size_t i = 0; i < 16; i++) {
        ASSERT_NEAR(got->m[i], want ? (float)want[i].value : 0.0f, want ? (double)want[i].error : 0,
                    who);
    }
}

/* Inverts `m` in each caller, and on each back end in the midst of good matrices. */
static void assert_inverse_everywhere(m4x_mat4 m, const expected *want) {
    static size_t place;
    place = (place + 7) % CROWD;
    FOR_EACH_CALLER (m4x) {
        m4x_mat4 got = m;
        const bool invertible = m4x->mat4_inverse(&got, m);
        assert_result(&got, invertible, want, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_mat4 crowd[CROWD];
        for (size_t i = 0; i < CROWD; i++) {
            crowd[i] = i == place ? m : diagonal(1, 2, 4, 8);
        }
        const size_t failures = m4x_mat4_inverse_array(crowd, crowd, CROWD);
        cr_assert_leq(failures, 1);
        assert_result(crowd + place, failures == 0, want, backend);
        crowd[place] = diagonal(1, 0.5f, 0.25f, 0.125f);
        for (size_t i = 0; i < CROWD; i++) {
            ASSERT_NEAR(crowd[i], crowd[place], 0, backend);
        }
    }
}

static void assert_singular(m4x_mat4 m) { assert_inverse_everywhere(m, NULL); }

static void assert_inverse_is(m4x_mat4 m, m4x_mat4 inverse, double relative_error) {
    expected want[16];
    for (size_t i = 0; i < 16; i++) {
        want[i] = (expected){inverse.m[i], relative_error * fabsf(inverse.m[i])};
    }
    assert_inverse_everywhere(m, want);
}

static void assert_invertible(m4x_mat4 m) {
    expected want[16];
    expect_inverse(want, &m);
    assert_inverse_everywhere(m, want);
}

static m4x_mat4 scale_rows_and_columns(m4x_mat4 m, int range, rng *r) {
    for (size_t i = 0; i < 4; i++) {
        const int row = (int)random_below(r, 2 * (uint32_t)range) - range;
        const int column = (int)random_below(r, 2 * (uint32_t)range) - range;
        for (size_t j = 0; j < 4; j++) {
            m.m[i + 4 * j] = ldexpf(m.m[i + 4 * j], row);
            m.m[j + 4 * i] = ldexpf(m.m[j + 4 * i], column);
        }
    }
    return m;
}

Test(inverse, is_exact_where_it_can_be) {
    assert_inverse_is(diagonal(1, 1, 1, 1), diagonal(1, 1, 1, 1), 0);
    assert_inverse_is(BY_ROWS(2, 0, 0, 6, 0, 4, 0, 8, 0, 0, 8, 16, 0, 0, 0, 1),
                      BY_ROWS(.5f, 0, 0, -3, 0, .25f, 0, -2, 0, 0, .125f, -2, 0, 0, 0, 1), 0);
}

Test(inverse, works_in_any_units) {
    static const float scales[] = {1e-37f, 1e-25f, 1e-13f, 1e-3f, 1e7f, 1e13f, 1e25f, 1e37f};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const float s = scales[i];
        assert_inverse_is(diagonal(s, s, s, 1), diagonal(1 / s, 1 / s, 1 / s, 1), 3e-7);
        assert_inverse_is(diagonal(s, s, 1 / s, 1 / s), diagonal(1 / s, 1 / s, s, s), 3e-7);
    }
}

Test(inverse, refuses_the_hopeless) {
    assert_singular(diagonal(0, 0, 0, 0));
    assert_singular(diagonal(3, 0, 3, 1));
    assert_singular(diagonal(1e-39f, 1, 1, 1)); /* its inverse is too large */
    assert_singular(BY_ROWS(.1f, .2f, .3f, 0, .4f, .5f, .6f, 0, .7f, .8f, .9f, 0, 0, 0, 0, 1));
    assert_singular(BY_ROWS(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16));
    assert_singular(BY_ROWS(1, 1, 1e-9f, 0, 1, 1, 0, 1e-9f, 1e-9f, 0, 1, 1, 0, 1e-9f, 1, 1));
}

Test(inverse, refuses_nan_and_infinity_in_any_entry) {
    static const float bad[] = {NAN, INFINITY, -INFINITY};
    rng r = {1};
    for (size_t i = 0; i < 16 * COUNT_OF(bad) * 2; i++) {
        m4x_mat4 m = diagonal(1, 1, 1, 1);
        if (i >= 16 * COUNT_OF(bad)) {
            make_dense_mat4(&m, &r);
        }
        m.m[i % 16] = bad[i % COUNT_OF(bad)];
        assert_singular(m);
    }
}

Test(inverse, refuses_any_rounded_matrix_of_low_rank_at_any_scale) {
    rng r = {2};
    for (size_t trial = 0; trial < 150; trial++) {
        m4x_mat4 a, b, m;
        make_dense_mat4(&a, &r);
        make_dense_mat4(&b, &r);
        for (size_t i = 0; i < 16; i++) {
            double sum = 0;
            for (size_t k = 0; k <= trial % 3; k++) {
                sum += (double)a.m[i % 4 + 4 * k] * b.m[k + i / 4 * 4];
            }
            m.m[i] = (float)sum;
        }
        assert_singular(scale_rows_and_columns(m, 1 + (int)trial / 3, &r));
    }
}

Test(inverse, accepts_a_good_matrix_at_any_scale) {
    rng r = {3};
    for (int trial = 0; trial < 150; trial++) {
        m4x_mat4 m;
        make_dense_mat4(&m, &r);
        assert_invertible(scale_rows_and_columns(m, 1 + trial / 3, &r));
    }
}

Test(inverse, accepts_a_matrix_that_is_near_rank_one_but_not_within_rounding) {
    const float e = 0x1p-16f, d = 1 + e, off = -1 / (e * (4 + e)), on = 1 / e + off;
    assert_inverse_is(
        BY_ROWS(d, 1, 1, 1, 1, d, 1, 1, 1, 1, d, 1, 1, 1, 1, d),
        BY_ROWS(on, off, off, off, off, on, off, off, off, off, on, off, off, off, off, on), 1e-6);
}

Test(inverse, is_accurate_far_from_the_origin) {
    const m4x_mat4 projection =
        BY_ROWS(1, 0, 0, 0, 0, 1.7f, 0, 0, 0, 0, -1.0002f, -0.20002f, 0, 0, -1, 0);
    rng r = {4};
    for (int trial = 0; trial < 20; trial++) {
        m4x_mat4 view = random_rotation(&r);
        view.m[12 + trial % 3] = 1e7f;
        assert_invertible(view);

        view.m[12 + trial % 3] = 0;
        view.m[14] = -1e4f;
        const m4x_mat4 view_projection = m4x_mat4_mul(projection, view);
        expected want[16];
        expect_inverse(want, &view_projection);
        for (size_t i = 0; i < 16; i++) {
            want[i].error = 1e-6 * (1 + fabs((double)want[i].value));
        }
        assert_inverse_everywhere(view_projection, want);
    }
}

/* The slow path rounds differently, so the unchecked form's bits show that it was not taken. */
Test(inverse, world_matrices_stay_on_the_fast_path) {
    const caller *const m4x = next_caller(NULL);
    rng r = {5};
    for (int trial = 0; trial < 2000; trial++) {
        m4x_mat4 m, checked;
        make_world_mat4(&m, &r);
        cr_assert(m4x->mat4_inverse(&checked, m));
        ASSERT_NEAR(checked, m4x->mat4_inverse_unchecked(m), 0, m4x->name);
    }
}

static void assert_determinant(m4x_mat4 m, float want) {
    const double tolerance = isinf(want) ? 0 : 1e-6 * fabsf(want);
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_determinant(m), want, tolerance, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_mat4 crowd[CROWD];
        float got[CROWD];
        for (size_t i = 0; i < CROWD; i++) {
            crowd[i] = m;
        }
        m4x_mat4_determinant_array(got, crowd, CROWD);
        for (size_t i = 0; i < CROWD; i++) {
            ASSERT_NEAR(got[i], want, tolerance, backend);
        }
    }
}

Test(inverse, a_determinant_survives_products_that_leave_the_range_of_float) {
    assert_determinant(diagonal(2, -3, 4, 1), -24);
    assert_determinant(diagonal(1e-25f, 1e-25f, 1e25f, 1e25f), 1);
    assert_determinant(diagonal(1e15f, 1e15f, 1e-25f, 1e-25f), 1e-20f);
    assert_determinant(diagonal(1e30f, 1e14f, 1e-22f, 1e-22f), 1);
    assert_determinant(BY_ROWS(1e20f, 2e20f, 0, 0, 3e20f, 4e20f, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1),
                       -INFINITY);
}
