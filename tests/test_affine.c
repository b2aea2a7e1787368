/* Known answers for affine transforms, and the argument checks of their array calls. */
#include "support/check.h"
#include "support/transforms.h"

enum { CROWD = 37 };

static const m4x_affine zeros, stretch = {{{2, 0, 0, 6}, {0, 4, 0, 8}, {0, 0, 8, 16}}},
                               unstretch = {{{.5f, 0, 0, -3}, {0, .25f, 0, -2}, {0, 0, .125f, -2}}};

Test(affine, single_values_follow_the_conventions) {
    const m4x_affine turn = {{{0, -1, 0, 1}, {1, 0, 0, 2}, {0, 0, 1, 3}}};
    const m4x_affine both = {{{0, -4, 0, -7}, {2, 0, 0, 8}, {0, 0, 8, 19}}};
    const m4x_vec3 p = {1, 2, 3};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_from_affine(m4x->affine_identity()), diagonal(1, 1, 1, 1), 0,
                    m4x->name);
        ASSERT_NEAR(m4x->affine_mul(turn, stretch), both, 0, m4x->name);
        ASSERT_NEAR(m4x->affine_transform_point(both, p), ((m4x_vec3){-15, 10, 43}), 0, m4x->name);
        ASSERT_NEAR(m4x->affine_transform_direction(both, p), ((m4x_vec3){-8, 2, 24}), 0,
                    m4x->name);
        ASSERT_NEAR(m4x->affine_inverse_unchecked(stretch), unstretch, m4x->fast_math ? 1e-6 : 0,
                    m4x->name);
    }
}

static void assert_relative(m4x_affine got, m4x_affine want, double error, const char *who) {
    for (size_t i = 0; i < 12; i++) {
        const float entry = want.rows[i / 4][i % 4];
        ASSERT_NEAR(got.rows[i / 4][i % 4], entry, error * fabsf(entry), who);
    }
}

/* Inverts `a` in each caller, and on each back end in the midst of good transforms. */
static void assert_inverse(m4x_affine a, bool invertible, m4x_affine want, double error) {
    static size_t place;
    place = (place + 7) % CROWD;
    FOR_EACH_CALLER (m4x) {
        m4x_affine got = a;
        cr_assert_eq(m4x->affine_inverse(&got, a), invertible, "%s", m4x->name);
        assert_relative(got, want, error, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_affine crowd[CROWD];
        for (size_t i = 0; i < CROWD; i++) {
            crowd[i] = i == place ? a : stretch;
        }
        cr_assert_eq(m4x_affine_inverse_array(crowd, crowd, CROWD), !invertible, "%s", backend);
        for (size_t i = 0; i < CROWD; i++) {
            assert_relative(crowd[i], i == place ? want : unstretch, i == place ? error : 0,
                            backend);
        }
    }
}

Test(affine, the_inverse_undoes_scale_in_any_units) {
    static const float scales[] = {1e-37f, 1e-25f, 1e-13f, 1e-3f, -1, 1e7f, 1e13f, 1e25f, 1e37f};
    assert_inverse(stretch, true, unstretch, 0);
    assert_inverse(m4x_affine_identity(), true, m4x_affine_identity(), 0);
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const float s = scales[i];
        assert_inverse((m4x_affine){{{s, 0, 0, s}, {0, s, 0, 0}, {0, 0, s, 1}}}, true,
                       (m4x_affine){{{1 / s, 0, 0, -1}, {0, 1 / s, 0, 0}, {0, 0, 1 / s, -1 / s}}},
                       4e-7);
    }
}

Test(affine, the_inverse_refuses_the_hopeless) {
    static const m4x_affine hopeless[] = {
        {{{0}}},
        {{{3, 0, 0, 1}, {0, 0, 0, 2}, {0, 0, 3, 3}}},
        {{{.1f, .2f, .3f, 0}, {.4f, .5f, .6f, 0}, {.7f, .8f, .9f, 0}}},
        {{{1e-3f, 0, 0, 1e37f}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, /* its inverse is too large */
    };
    for (size_t i = 0; i < COUNT_OF(hopeless); i++) {
        assert_inverse(hopeless[i], false, zeros, 0);
    }
    static const float bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 12 * COUNT_OF(bad); i++) {
        m4x_affine a = stretch;
        a.rows[i / 4 % 3][i % 4] = bad[i / 12];
        assert_inverse(a, false, zeros, 0);
    }
}

Test(affine, singular_means_what_it_does_for_a_mat4) {
    size_t singular = 0;
    rng r = {1};
    for (int trial = 0; trial < 600; trial++) {
        m4x_mat4 m, unused;
        make_dense_mat4(&m, &r);
        m4x_affine a = top_rows(m), inverse;
        const float gap = random_scale(&r, -30, -5), unit = random_scale(&r, -30, 30);
        for (size_t i = 0; i < 3; i++) {
            a.rows[2][i] = (a.rows[0][i] - a.rows[1][i] + gap * a.rows[2][i]) * unit;
        }
        const bool invertible = m4x_mat4_inverse(&unused, with_bottom_row(a));
        cr_assert_eq(m4x_affine_inverse(&inverse, a), invertible);
        singular += !invertible;
    }
    cr_assert(singular > 100 && singular < 500);
}

/* The slow path rounds differently, so the unchecked form's bits show that it was not taken. */
Test(affine, world_transforms_stay_on_the_fast_path) {
    const caller *const m4x = next_caller(NULL);
    rng r = {2};
    for (int trial = 0; trial < 2000; trial++) {
        m4x_affine a, checked;
        make_world_affine(&a, &r);
        cr_assert(m4x->affine_inverse(&checked, a));
        ASSERT_NEAR(checked, m4x->affine_inverse_unchecked(a), 0, m4x->name);
    }
}

Test(affine, an_index_list_picks_the_transforms) {
    static const uint32_t indices[] = {4, 0, 4, 2, 1, 1, 3};
    m4x_affine world[5];
    m4x_mat4 camera, all[COUNT_OF(world)], picked[COUNT_OF(indices)];
    rng r = {3};
    make_view_projection(&camera, &r);
    for (size_t i = 0; i < COUNT_OF(world); i++) {
        make_world_affine(world + i, &r);
    }
    FOR_EACH_BACKEND (backend) {
        cr_assert_eq(m4x_mat4_premul_affine_array(all, camera, world, 5, NULL, 5), M4X_OK);
        cr_assert_eq(
            m4x_mat4_premul_affine_array(picked, camera, world, 5, indices, COUNT_OF(indices)),
            M4X_OK);
        for (size_t i = 0; i < COUNT_OF(indices); i++) {
            ASSERT_NEAR(picked[i], all[indices[i]], 0, backend);
        }
    }
}

Test(affine, array_calls_refuse_bad_arguments_and_write_nothing) {
    const m4x_affine in[2] = {stretch, stretch};
    const m4x_mat4 m = diagonal(1, 2, 3, 4);
    const uint32_t past[2] = {0, 2}, negative[2] = {0, UINT32_MAX};
    m4x_mat4 out[2] = {m, m};
    cr_assert_eq(m4x_mat4_premul_affine_array(out, m, in, 2, past, 2),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_mat4_premul_affine_array(out, m, in, 2, negative, 2),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_mat4_premul_affine_array(out, m, in, 1, NULL, 2),
                 M4X_ERROR_INDEX_OUT_OF_RANGE);
    cr_assert_eq(m4x_mat4_premul_affine_array(out, m, NULL, 2, NULL, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_mat4_premul_affine_array(NULL, m, in, 2, NULL, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_mat4_premul_affine_array(out, m, in, 2, past, SIZE_MAX),
                 M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_affine_transform_points(out, 8, stretch, in, 0, 2),
                 M4X_ERROR_STRIDE_TOO_SMALL);
    cr_assert_eq(m4x_affine_transform_directions(out, 0, stretch, in, 14, 2), M4X_ERROR_MISALIGNED);
    ASSERT_NEAR(out[0], m, 0, "a refused call");
    ASSERT_NEAR(out[1], m, 0, "a refused call");
}
