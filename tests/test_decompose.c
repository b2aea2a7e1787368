/* Taking a matrix apart: the awkward ones that have an answer, and the fit of those that do not. */
#include "support/check.h"
#include "support/transforms.h"

#include <fenv.h>

#define LINEAR(a, b, c, d, e, f, g, h, i) BY_ROWS(a, b, c, 10, d, e, f, 20, g, h, i, 30, 0, 0, 0, 1)

static m4x_trs decompose(const caller *m4x, m4x_mat4 m, bool exact) {
    m4x_trs trs;
    cr_assert_eq(m4x->mat4_decompose(&trs, m), exact, "%s", m4x->name);
    ASSERT_NEAR(m4x_quat_dot(trs.rotation, trs.rotation), 1.0f, 5e-7, m4x->name);
    cr_assert(trs.scale.y >= 0 && trs.scale.z >= 0, "%s", m4x->name);
    return trs;
}

static void assert_parts(m4x_mat4 m, bool exact, m4x_quat rotation, m4x_vec3 scale) {
    FOR_EACH_CALLER (m4x) {
        const m4x_trs trs = decompose(m4x, m, exact);
        ASSERT_NEAR(trs.translation, ((m4x_vec3){m.m[12], m.m[13], m.m[14]}), 0, m4x->name);
        ASSERT_NEAR(m4x_mat4_from_quat(trs.rotation), m4x_mat4_from_quat(rotation), 1e-6,
                    m4x->name);
        ASSERT_NEAR(trs.scale, scale, 1e-6, m4x->name);
    }
}

/* Each column comes back to within a share of its own length. */
static void assert_round_trip(m4x_mat4 m) {
    FOR_EACH_CALLER (m4x) {
        const m4x_mat4 back = m4x_mat4_from_trs(decompose(m4x, m, true));
        for (size_t i = 0; i < 4; i++) {
            const m4x_vec4 column = m4x_mat4_column(m, i);
            ASSERT_NEAR(m4x_mat4_column(back, i), column, 2e-6 * m4x_vec4_length(column),
                        m4x->name);
        }
    }
}

Test(decompose, known_answers) {
    const m4x_quat none = {0, 0, 0, 1}, cycle = {.5f, .5f, .5f, .5f};
    assert_parts(LINEAR(0, 0, 7, 2, 0, 0, 0, 5, 0), true, cycle, (m4x_vec3){2, 5, 7});
    assert_parts(LINEAR(0, 0, 7, -2, 0, 0, 0, 5, 0), true, cycle, (m4x_vec3){-2, 5, 7});
    assert_parts(LINEAR(0, 0, 7, 2, 0, 0, 0, 0, 0), true, cycle, (m4x_vec3){2, 0, 7});
    assert_parts(LINEAR(-.28f, -.96f, 0, -.96f, .28f, 0, 0, 0, -1), true,
                 (m4x_quat){.6f, -.8f, 0, 0}, (m4x_vec3){1, 1, 1});
    assert_parts(diagonal(0, 3, 0, 1), true, none, (m4x_vec3){0, 3, 0});
    assert_parts(diagonal(0, 0, 0, 1), true, none, (m4x_vec3){0, 0, 0});
}

Test(decompose, every_symmetry_of_a_cube_round_trips_with_any_axes_collapsed) {
    for (unsigned code = 0; code < 6 * 27; code++) {
        m4x_mat4 m = diagonal(0, 0, 0, 1);
        const unsigned start = code % 3, step = 1 + code / 3 % 2;
        for (unsigned column = 0, signs = code / 6; column < 3; column++, signs /= 3) {
            m.m[(start + step * column) % 3 + 4 * column] = (float)(signs % 3) - 1;
        }
        assert_round_trip(m);
    }
}

Test(decompose, any_mix_of_zero_mirrored_huge_and_tiny_scale_round_trips) {
    static const float scales[] = {0, 1, -3, 1e-30f, -1e-12f, 2e12f, 1e30f};
    rng r = {1};
    for (size_t code = 0; code < (size_t)7 * 7 * 7; code++) {
        m4x_trs trs;
        make_rigid_trs(&trs, &r);
        trs.scale = (m4x_vec3){scales[code % 7], scales[code / 7 % 7], scales[code / 49]};
        assert_round_trip(m4x_mat4_from_trs(trs));
    }
}

Test(decompose, the_rounding_of_a_long_product_is_not_shear) {
    m4x_mat4 m = diagonal(1, 1, 1, 1);
    rng r = {2};
    for (int i = 0; i < 1000; i++) {
        m = m4x_mat4_mul(m, random_rotation(&r));
    }
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x_mat4_from_trs(decompose(m4x, m, true)), m, 1e-4, m4x->name);
    }
}

Test(decompose, shear_and_perspective_are_reported) {
    const float h = 0.70710678f;
    assert_parts(LINEAR(2 * h, -2 * h, 0, h, h, 0, 0, 0, 1), false,
                 (m4x_quat){0, 0, .38268343f, .92387953f}, (m4x_vec3){1.5f, 1.5f, 1});
    for (size_t column = 0; column < 4; column++) {
        m4x_mat4 m = diagonal(2, 3, 4, 1);
        m.m[3 + 4 * column] = column < 3 ? 1e-9f : 0.999f;
        assert_parts(m, false, (m4x_quat){0, 0, 0, 1}, (m4x_vec3){2, 3, 4});
    }
    assert_parts(diagonal(2, 3, 4, 0.99999994f), true, (m4x_quat){0, 0, 0, 1}, (m4x_vec3){2, 3, 4});
}

/* The squared distance from `m` to the rotation `q` under the scale that suits it best. */
static double misfit(const m4x_mat4 *m, m4x_quat q) {
    const m4x_mat4 rotation = m4x_mat4_from_quat(q);
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        const m4x_vec4 column = m4x_mat4_column(*m, i);
        const double along = m4x_vec4_dot(column, m4x_mat4_column(rotation, i));
        sum += m4x_vec4_dot(column, column) - along * along;
    }
    return sum;
}

Test(decompose, no_rotation_fits_a_sheared_matrix_better) {
    rng r = {3};
    for (int trial = 0; trial < 100; trial++) {
        m4x_mat4 m;
        make_dense_mat4(&m, &r);
        m = with_bottom_row(top_rows(m));
        if (trial % 4 == 0) {
            m = m4x_mat4_with_column(m, 1, m4x_mat4_column(m, 0));
        }
        const m4x_trs fit = decompose(next_caller(NULL), m, false);
        const m4x_mat4 back = m4x_mat4_from_trs(fit);
        double least = 0;
        for (size_t i = 0; i < 16; i++) {
            least += (back.m[i] - m.m[i]) * (back.m[i] - m.m[i]);
        }
        for (int rival = 0; rival < 100; rival++) {
            m4x_quat q;
            random_unit((float *)&q, 4, &r);
            q = m4x_quat_nlerp(fit.rotation, q, rival % 2 ? 1 : 0.02f);
            cr_assert_leq(least, misfit(&m, q) + 1e-5, "trial %d", trial);
        }
    }
}

Test(decompose, a_matrix_that_is_not_finite_gives_the_identity) {
    static const float bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 16 * COUNT_OF(bad); i++) {
        m4x_mat4 m = diagonal(2, 3, 4, 1);
        m.m[i % 16] = bad[i / 16];
        FOR_EACH_CALLER (m4x) {
            ASSERT_NEAR(decompose(m4x, m, false), ((m4x_trs){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}),
                        0, m4x->name);
        }
    }
}

#ifdef FE_INVALID

Test(decompose, degenerate_matrices_raise_no_exception) {
    const m4x_mat4 degenerate[] = {diagonal(0, 0, 0, 0), diagonal(0, 1, 0, 1),
                                   diagonal(1, 0, -1, 1), LINEAR(1, 1, 1, 0, 0, 0, 0, 0, 0),
                                   LINEAR(1, 1, 0, 0, 1, 0, 0, 0, 0)};
    feclearexcept(FE_ALL_EXCEPT);
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < COUNT_OF(degenerate) && !m4x->fast_math; i++) {
            m4x_trs trs;
            m4x->mat4_decompose(&trs, degenerate[i]);
            m4x->mat4_transform_normal(degenerate[i], (m4x_vec3){0, 0, 1});
        }
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s", m4x->name);
    }
}

#endif
