/* Known answers for builders, rows and columns, and normals. */
#include "support/check.h"
#include "support/transforms.h"

#define ONE_TO_SIXTEEN 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16

Test(transform, builders_follow_the_conventions) {
    const m4x_vec3 v = {2, 5, 7};
    const m4x_mat4 cycle = BY_ROWS(0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1);
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_translation(v),
                    BY_ROWS(1, 0, 0, 2, 0, 1, 0, 5, 0, 0, 1, 7, 0, 0, 0, 1), 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_scaling(v), diagonal(2, 5, 7, 1), 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_from_trs((m4x_trs){{1, 2, 3}, {.5f, .5f, .5f, .5f}, v}),
                    BY_ROWS(0, 0, 7, 1, 2, 0, 0, 2, 0, 5, 0, 3, 0, 0, 0, 1), 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_rotation((m4x_vec3){1e-30f, 1e-30f, 1e-30f}, M4X_PI * 2 / 3), cycle,
                    1e-6, m4x->name);
        ASSERT_NEAR(m4x->mat4_rotation((m4x_vec3){0, 0, 0}, 1), diagonal(1, 1, 1, 1), 0, m4x->name);
    }
}

Test(transform, rows_and_columns_can_be_read_and_replaced) {
    const float by_rows[16] = {ONE_TO_SIXTEEN};
    const m4x_mat4 m = BY_ROWS(ONE_TO_SIXTEEN), transposed = {{ONE_TO_SIXTEEN}};
    FOR_EACH_CALLER (m4x) {
        m4x_mat4 written, from_rows = diagonal(0, 0, 0, 0), from_columns = from_rows;
        m4x->mat4_to_row_major(written.m, m);
        ASSERT_NEAR(written, transposed, 0, m4x->name);
        ASSERT_NEAR(m4x->mat4_from_row_major(by_rows), m, 0, m4x->name);
        for (size_t i = 0; i < 6; i++) {
            const size_t index = i < 5 ? i : SIZE_MAX;
            const m4x_vec4 row = i < 4 ? ((const m4x_vec4 *)by_rows)[i] : (m4x_vec4){0, 0, 0, 0};
            ASSERT_NEAR(m4x->mat4_row(m, index), row, 0, m4x->name);
            ASSERT_NEAR(m4x->mat4_column(transposed, index), row, 0, m4x->name);
            from_rows = m4x->mat4_with_row(from_rows, index, row);
            from_columns = m4x->mat4_with_column(from_columns, index, row);
        }
        ASSERT_NEAR(from_rows, m, 0, m4x->name);
        ASSERT_NEAR(from_columns, transposed, 0, m4x->name);
    }
}

static void assert_normal(m4x_mat4 m, m4x_vec3 n, m4x_vec3 want) {
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->mat4_transform_normal(m, n), want, 3e-7, m4x->name);
        ASSERT_NEAR(m4x->affine_transform_normal(top_rows(m), n), want, 3e-7, m4x->name);
    }
}

Test(transform, a_normal_points_outward_in_any_units) {
    static const float units[] = {1e-37f, 1e-20f, 1e-11f, 1e-7f, 1, 1e7f, 1e11f, 1e20f, 1e37f};
    for (size_t i = 0; i < COUNT_OF(units) * COUNT_OF(units); i++) {
        const float s = units[i % COUNT_OF(units)], length = units[i / COUNT_OF(units)];
        const m4x_vec3 n = {length, length, 0};
        assert_normal(diagonal(4 * s, 3 * s, s, 1), n, (m4x_vec3){.6f, .8f, 0});
        assert_normal(diagonal(-4 * s, 3 * s, s, 1), n, (m4x_vec3){-.6f, .8f, 0});
        assert_normal(diagonal(4 * s, 3 * s, -length, 1), n, (m4x_vec3){.6f, .8f, 0});
    }
}

Test(transform, a_normal_stays_square_to_a_sheared_surface) {
    assert_normal(BY_ROWS(1, .75f, 0, 5, 0, 1, 0, 6, 0, 0, 1, 7, 0, 0, 0, 1), (m4x_vec3){1, 0, 0},
                  (m4x_vec3){.8f, -.6f, 0});
}

Test(transform, a_normal_survives_zero_scale) {
    assert_normal(diagonal(2, 0, 3, 1), (m4x_vec3){.6f, -.8f, 0}, (m4x_vec3){0, -1, 0});
    assert_normal(diagonal(2, -0.0f, 3, 1), (m4x_vec3){0, 1, 0}, (m4x_vec3){0, 1, 0});
    assert_normal(diagonal(-2, 0, 3, 1), (m4x_vec3){1, 0, 0}, (m4x_vec3){-1, 0, 0});
    assert_normal(diagonal(0, 0, 0, 1), (m4x_vec3){0, 3, 4}, (m4x_vec3){0, .6f, .8f});
    assert_normal(diagonal(1, 1, 1, 1), (m4x_vec3){0, 0, 0}, (m4x_vec3){0, 0, 0});
}
