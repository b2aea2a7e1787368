/* Known answers for large worlds, the double inverse at its limits, and the uploads' arguments. */
#include "operations/doubles_oracle.h"
#include "support/check.h"
#include "support/random_doubles.h"

static void assert_doubles_equal(const void *got, const void *want, size_t size, const char *who) {
    const double *const a = got, *const b = want;
    for (size_t i = 0; i < size / sizeof(double); i++) {
        cr_assert(a[i] == b[i], "%s: double %u is %.17g, not %.17g", who, (unsigned)i, a[i], b[i]);
    }
}

#define ASSERT_EQUAL(got, want, who)                           \
    do {                                                       \
        const __typeof__(got) got_ = (got), want_ = (want);    \
        assert_doubles_equal(&got_, &want_, sizeof got_, who); \
    } while (0)

static m4x_dmat4 scale_and_move(double scale, double x, double y, double z) {
    return (m4x_dmat4){{scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, x, y, z, 1}};
}

Test(doubles, builders_and_products_follow_the_conventions) {
    const m4x_dvec3 away = {1e15, 20, 30}, p = {1, 2, 3};
    FOR_EACH_CALLER (m4x) {
        const m4x_dmat4 scale = m4x->dmat4_from_mat4(diagonal(2, 2, 2, 1));
        const m4x_dmat4 placed = m4x->dmat4_mul(m4x->dmat4_translation(away), scale);
        ASSERT_EQUAL(m4x->dmat4_identity(), scale_and_move(1, 0, 0, 0), m4x->name);
        ASSERT_EQUAL(placed, scale_and_move(2, 1e15, 20, 30), m4x->name);
        ASSERT_EQUAL(m4x->dmat4_from_relative(diagonal(2, 2, 2, 1), away), placed, m4x->name);
        ASSERT_EQUAL(m4x->dmat4_transform_point(placed, p), ((m4x_dvec3){1e15 + 2, 24, 36}),
                     m4x->name);
        ASSERT_EQUAL(m4x->dmat4_transform_direction(placed, p), ((m4x_dvec3){2, 4, 6}), m4x->name);
        ASSERT_EQUAL(m4x->dvec3_from_vec3((m4x_vec3){1, 2, 3}), p, m4x->name);
        ASSERT_EQUAL(m4x->dvec3_distance(away, away), 0.0, m4x->name);
    }
}

Test(doubles, widening_and_narrowing_round_trip) {
    rng r = {1};
    FOR_EACH_CALLER (m4x) {
        m4x_mat4 m;
        make_dense_mat4(&m, &r);
        ASSERT_NEAR(m4x->mat4_from_dmat4(m4x->dmat4_from_mat4(m)), m, 0, m4x->name);
    }
}

Test(doubles, nothing_jitters_far_from_the_origin) {
    const m4x_dvec3 object = {10000000.3, 5, -1e12}, camera = {10000000, 1, -1e12 - 2};
    const m4x_dmat4 world = scale_and_move(1, object.x, object.y, object.z);
    const m4x_mat4 want = BY_ROWS(1, 0, 0, 0.3f, 0, 1, 0, 4, 0, 0, 1, 2, 0, 0, 0, 1);
    const m4x_affine want_rows = {{{1, 0, 0, 0.3f}, {0, 1, 0, 4}, {0, 0, 1, 2}}};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->dvec3_relative(object, camera), ((m4x_vec3){0.3f, 4, 2}), 0, m4x->name);
        ASSERT_NEAR(m4x->dmat4_relative(world, camera), want, 0, m4x->name);
        ASSERT_NEAR(m4x->dmat4_relative_affine(world, camera), want_rows, 0, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_mat4 m;
        m4x_affine rows;
        cr_assert_eq(m4x_upload_relative_mat4s(&m, 0, camera, &world, 1, NULL, 1), M4X_OK);
        cr_assert_eq(m4x_upload_relative_affines(&rows, 0, camera, &world, 1, NULL, 1), M4X_OK);
        ASSERT_NEAR(m, want, 0, backend);
        ASSERT_NEAR(rows, want_rows, 0, backend);
    }
}

Test(doubles, uploads_follow_an_index_list) {
    static const uint32_t indices[] = {2, 0, 2, 1, 1};
    const m4x_dvec3 origin = {1, 2, 3};
    m4x_dmat4 in[3];
    rng r = {2};
    for (size_t i = 0; i < COUNT_OF(in); i++) {
        make_world_dmat4(in + i, &r);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_mat4 matrices[COUNT_OF(indices)];
        m4x_affine affines[COUNT_OF(indices)];
        cr_assert_eq(m4x_upload_relative_mat4s(matrices, 0, origin, in, 3, indices, 5), M4X_OK);
        cr_assert_eq(m4x_upload_relative_affines(affines, 0, origin, in, 3, indices, 5), M4X_OK);
        for (size_t i = 0; i < COUNT_OF(indices); i++) {
            ASSERT_NEAR(matrices[i], m4x_dmat4_relative(in[indices[i]], origin), 0, backend);
            ASSERT_NEAR(affines[i], m4x_dmat4_relative_affine(in[indices[i]], origin), 0, backend);
        }
    }
}

Test(doubles, uploads_refuse_bad_arguments_and_write_nothing) {
    __typeof__(m4x_upload_relative_mat4s) *const uploads[] = {m4x_upload_relative_mat4s,
                                                              m4x_upload_relative_affines};
    static const uint32_t indices[] = {0, 1};
    const m4x_dvec3 zero = {0, 0, 0};
    const m4x_dmat4 in = m4x_dmat4_identity();
    m4x_mat4 out = diagonal(5, 6, 7, 8);
    for (size_t i = 0; i < COUNT_OF(uploads); i++) {
        const size_t too_small = i == 0 ? 60 : 44;
        cr_assert_eq(uploads[i](&out, too_small, zero, &in, 1, NULL, 1),
                     M4X_ERROR_STRIDE_TOO_SMALL);
        cr_assert_eq(uploads[i](&out, 66, zero, &in, 1, NULL, 1), M4X_ERROR_MISALIGNED);
        cr_assert_eq(uploads[i](NULL, 0, zero, &in, 1, NULL, 1), M4X_ERROR_NULL_POINTER);
        cr_assert_eq(uploads[i](&out, 0, zero, NULL, 1, NULL, 1), M4X_ERROR_NULL_POINTER);
        cr_assert_eq(uploads[i](&out, 0, zero, &in, 1, NULL, 2), M4X_ERROR_INDEX_OUT_OF_RANGE);
        cr_assert_eq(uploads[i](&out, 0, zero, &in, 1, indices, 2), M4X_ERROR_INDEX_OUT_OF_RANGE);
        cr_assert_eq(uploads[i](&out, 0, zero, &in, SIZE_MAX, NULL, SIZE_MAX),
                     M4X_ERROR_SIZE_OVERFLOW);
        ASSERT_NEAR(out, diagonal(5, 6, 7, 8), 0, "a refused call");
    }
}

static void assert_inverse_is(m4x_dmat4 m, m4x_dmat4 want) {
    cr_assert(m4x_dmat4_inverse(&m, m));
    ASSERT_EQUAL(m, want, "an inverse");
}

static void assert_singular(m4x_dmat4 m) {
    FOR_EACH_CALLER (m4x) {
        m4x_dmat4 got = m;
        cr_assert_not(m4x->dmat4_inverse(&got, m), "%s", m4x->name);
        ASSERT_EQUAL(got, ((m4x_dmat4){{0}}), m4x->name);
    }
}

/* Checks the inverse of `m` with its rows and columns scaled by up to 2^range each. */
static void assert_invertible(m4x_dmat4 m, int range, rng *r) {
    expected want[16];
    int powers[8];
    expect_double_inverse(want, &m);
    for (size_t i = 0; i < 8; i++) {
        powers[i] = (int)random_below(r, 2 * (uint32_t)range + 1) - range;
    }
    for (size_t i = 0; i < 16; i++) {
        m.m[i] = ldexp(m.m[i], powers[i % 4] + powers[4 + i / 4]);
    }
    cr_assert(m4x_dmat4_inverse(&m, m), "wrongly singular at a range of %d", range);
    for (size_t i = 0; i < 16; i++) {
        const real error = ldexp(m.m[i], powers[i / 4] + powers[4 + i % 4]) - want[i].value;
        cr_assert(fabs((double)error) <= want[i].error, "entry %u at a range of %d", (unsigned)i,
                  range);
    }
}

Test(doubles, the_inverse_is_exact_where_it_can_be_in_any_units) {
    for (int power = -1022; power <= 1022; power += 14) {
        const double s = ldexp(1, power);
        assert_inverse_is(scale_and_move(s, 0, 0, 0), scale_and_move(1 / s, 0, 0, 0));
        assert_inverse_is(scale_and_move(s, s, 0, -s), scale_and_move(1 / s, -1, 0, 1));
        assert_inverse_is(scale_and_move(1, s, 0, -s), scale_and_move(1, -s, 0, s));
    }
    assert_inverse_is(scale_and_move(2, 1e15, 1e-15, 0), scale_and_move(0.5, -5e14, -5e-16, 0));
    assert_inverse_is(scale_and_move(0x1p-1023, 0, 0, 0), scale_and_move(0x1p1023, 0, 0, 0));
}

Test(doubles, the_inverse_accepts_a_good_matrix_at_any_scale) {
    rng r = {3};
    for (int range = 0; range < 450; range += 2) {
        m4x_dmat4 m;
        make_dense_dmat4(&m, &r);
        assert_invertible(m, range, &r);
        make_world_dmat4(&m, &r);
        assert_invertible(m, range, &r);
    }
}

Test(doubles, the_inverse_accepts_a_view_projection_that_float_cannot_hold) {
    const m4x_dmat4 projection = m4x_dmat4_from_mat4(
        BY_ROWS(1, 0, 0, 0, 0, 1.7f, 0, 0, 0, 0, -1.0002f, -0.20002f, 0, 0, -1, 0));
    rng r = {4};
    for (int trial = 0; trial < 20; trial++) {
        const m4x_dmat4 view =
            m4x_dmat4_from_relative(random_rotation(&r), (m4x_dvec3){1e12, -3e11, 7e11});
        assert_invertible(m4x_dmat4_mul(projection, view), 0, &r);
    }
}

Test(doubles, the_inverse_refuses_the_hopeless) {
    assert_singular((m4x_dmat4){{0}});
    assert_singular(scale_and_move(0, 1, 2, 3));
    assert_singular(scale_and_move(1e-310, 0, 0, 0)); /* these two have an inverse too large */
    assert_singular(scale_and_move(1e-200, 1e200, 0, 0));
    assert_singular((m4x_dmat4){{.1, .2, .3, 0, .4, .5, .6, 0, .7, .8, .9, 0, 0, 0, 0, 1}});
    assert_singular((m4x_dmat4){{1, 1, 1e-18, 0, 1, 1, 0, 1e-18, 1e-18, 0, 1, 1, 0, 1e-18, 1, 1}});
    static const double bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 16 * COUNT_OF(bad); i++) {
        m4x_dmat4 m = m4x_dmat4_identity();
        m.m[i % 16] = bad[i % COUNT_OF(bad)];
        assert_singular(m);
    }
}

Test(doubles, the_inverse_refuses_any_rounded_matrix_of_low_rank_at_any_scale) {
    rng r = {5};
    for (int trial = 0; trial < 300; trial++) {
        m4x_dmat4 a, b, m;
        make_dense_dmat4(&a, &r);
        make_dense_dmat4(&b, &r);
        for (size_t i = 0; i < 16; i++) {
            const expected entry =
                expect_double_dot(a.m + i % 4, 4, b.m + i / 4 * 4, 1 + (size_t)trial % 3, 0);
            m.m[i] =
                ldexp((double)entry.value, (i % 4 == 1 ? trial : 0) - (i / 4 == 2 ? 2 * trial : 0));
        }
        assert_singular(m);
    }
}
