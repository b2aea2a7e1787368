/* Known answers for products and transforms, and the argument checks of streams. */
#include "support/check.h"

#define ONE_TO_SIXTEEN BY_ROWS(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
#define ITS_SQUARE \
    BY_ROWS(90, 100, 110, 120, 202, 228, 254, 280, 314, 356, 398, 440, 426, 484, 542, 600)

Test(mat4, single_values_follow_the_conventions) {
    const m4x_mat4 move = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 20, 30, 1}};
    const m4x_vec3 p = {1, 2, 3};
    FOR_EACH_CALLER (m4x) {
        const m4x_mat4 scale_then_move = m4x->mat4_mul(move, diagonal(2, 2, 2, 1));
        ASSERT_NEAR(m4x->mat4_identity(), diagonal(1, 1, 1, 1), 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_mul(ONE_TO_SIXTEEN, ONE_TO_SIXTEEN), ITS_SQUARE, 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_transform_point(scale_then_move, p), ((m4x_vec3){12, 24, 36}), 0,
                    m4x->name);
        ASSERT_NEAR(m4x->mat4_transform_direction(scale_then_move, p), ((m4x_vec3){2, 4, 6}), 0,
                    m4x->name);
        ASSERT_NEAR(m4x->mat4_project_point(diagonal(6, 6, 6, 3), p), ((m4x_vec3){2, 4, 6}),
                    m4x->fast_math ? 1e-5 : 0, m4x->name);
    }
}

Test(mat4, a_matrix_can_be_squared_in_place) {
    FOR_EACH_BACKEND (backend) {
        m4x_mat4 m = ONE_TO_SIXTEEN;
        m4x_mat4_mul_array(&m, &m, &m, 1);
        ASSERT_NEAR(m, ITS_SQUARE, 0, backend);
    }
}

Test(mat4, a_point_level_with_the_eye_projects_far_away) {
    const m4x_mat4 projection = BY_ROWS(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0);
    const m4x_vec3 p = {0, 2, 0}, far_away = {0, 0x1p65f, -0x1p64f};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_project_point(projection, p), far_away, m4x->fast_math ? 0x1p45 : 0,
                    m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_vec3 points[17];
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            points[i] = p;
        }
        cr_assert_eq(m4x_mat4_project_points(points, 0, projection, points, 0, COUNT_OF(points)),
                     M4X_OK);
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            ASSERT_NEAR(points[i], far_away, 0, backend);
        }
    }
}

Test(mat4, a_stream_can_be_packed_in_place) {
    FOR_EACH_BACKEND (backend) {
        float data[40 * 4];
        for (size_t i = 0; i < COUNT_OF(data); i++) {
            data[i] = (float)i;
        }
        cr_assert_eq(m4x_mat4_transform_points(data, 0, diagonal(1, 1, 1, 1), data, 16, 40),
                     M4X_OK);
        for (size_t i = 0; i < 120; i++) {
            const size_t source = i / 3 * 4 + i % 3;
            ASSERT_NEAR(data[i], (float)source, 0, backend);
        }
    }
}

Test(mat4, a_stream_of_directions_ignores_translation_and_keeps_negative_zero) {
    m4x_mat4 m = ONE_TO_SIXTEEN;
    m.m[12] = m.m[13] = m.m[14] = INFINITY;
    float in[37 * 4], out[COUNT_OF(in)];
    for (size_t i = 0; i < COUNT_OF(in); i++) {
        in[i] = -0.0f;
    }
    FOR_EACH_BACKEND (backend) {
        for (size_t stride = 12; stride <= 16; stride += 4) {
            memset(out, 0, sizeof out);
            cr_assert_eq(m4x_mat4_transform_directions(out, 0, m, in, stride, 37), M4X_OK);
            cr_assert(same_bits(out, in, 37 * sizeof(m4x_vec3)), "%s", m4x_backend_name());
        }
    }
}

Test(mat4, streams_refuse_bad_arguments_and_write_nothing) {
    __typeof__(m4x_mat4_transform_points) *const streams[] = {
        m4x_mat4_transform_points, m4x_mat4_transform_directions, m4x_mat4_project_points,
        m4x_mat4_transform_vec4s};
    const m4x_mat4 m = diagonal(2, 2, 2, 1), in = ONE_TO_SIXTEEN;
    m4x_mat4 out = in;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        const size_t too_small = streams[i] == m4x_mat4_transform_vec4s ? 12 : 8;
        cr_assert_eq(streams[i](&out, too_small, m, &in, 0, 2), M4X_ERROR_STRIDE_TOO_SMALL);
        cr_assert_eq(streams[i](&out, 0, m, &in, too_small, 2), M4X_ERROR_STRIDE_TOO_SMALL);
        cr_assert_eq(streams[i](&out, 18, m, &in, 0, 2), M4X_ERROR_MISALIGNED);
        cr_assert_eq(streams[i](&out, 0, m, (const char *)&in + 1, 0, 2), M4X_ERROR_MISALIGNED);
        cr_assert_eq(streams[i](NULL, 0, m, &in, 0, 2), M4X_ERROR_NULL_POINTER);
        cr_assert_eq(streams[i](&out, 0, m, NULL, 0, 2), M4X_ERROR_NULL_POINTER);
        cr_assert_eq(streams[i](&out, (size_t)-16, m, &in, 0, 2), M4X_ERROR_SIZE_OVERFLOW);
        cr_assert_eq(streams[i](&out, 0, m, &in, 0, SIZE_MAX), M4X_ERROR_SIZE_OVERFLOW);
        cr_assert_eq(streams[i](&out, 20, m, &out, 16, 2), M4X_ERROR_IN_PLACE_STRIDES);
        cr_assert_eq(streams[i](NULL, 0, m, NULL, 0, 0), M4X_OK);
        ASSERT_NEAR(out, in, 0, "a refused call");
    }
}

Test(mat4, each_status_has_its_own_explanation) {
    const char *const unknown = m4x_status_string((m4x_status)99);
    for (int status = M4X_OK; status <= M4X_ERROR_UNKNOWN_ENUM; status++) {
        cr_assert_str_neq(m4x_status_string((m4x_status)status), unknown);
        for (int other = M4X_OK; other < status; other++) {
            cr_assert_str_neq(m4x_status_string((m4x_status)status),
                              m4x_status_string((m4x_status)other));
        }
    }
}

/* Long outputs are split where a cache line starts. */
Test(mat4, long_arrays_give_the_bits_of_short_ones_at_any_alignment) {
    enum { MATRICES = 100, FLOATS = 16 * MATRICES, POINTS = FLOATS / 3, GUARD = 0xA5 };
    static float in[FLOATS], want[FLOATS + 16], got[FLOATS + 16];
    rng r = {9};
    for (size_t i = 0; i < FLOATS; i++) {
        in[i] = random_between(&r, -1, 1);
    }
    const m4x_mat4 m = random_rotation(&r);
    const float *const x = in, *const y = x + POINTS, *const z = y + POINTS;
    FOR_EACH_BACKEND (backend) {
        for (size_t offset = 0; offset < 16; offset++) {
            float *const one = want + offset, *const all = got + offset;
            memset(want, GUARD, sizeof want);
            memset(got, GUARD, sizeof got);
            for (size_t i = 0; i < POINTS; i++) {
                m4x_mat4_transform_points_soa(one + i, one + POINTS + i, one + POINTS + POINTS + i,
                                              m, x + i, y + i, z + i, 1);
            }
            m4x_mat4_transform_points_soa(all, all + POINTS, all + POINTS + POINTS, m, x, y, z,
                                          POINTS);
            cr_assert(same_bits(got, want, sizeof got), "%s, points", backend);

            for (size_t i = 0; i < FLOATS; i += 16) {
                m4x_mat4_premul_array((m4x_mat4 *)(one + i), m, (const m4x_mat4 *)(in + i), 1);
            }
            memcpy(all, in, sizeof in);
            m4x_mat4_premul_array((m4x_mat4 *)all, m, (const m4x_mat4 *)all, MATRICES);
            cr_assert(same_bits(got, want, sizeof got), "%s, products", backend);
        }
    }
}
