/* Known answers, singular angles and fallbacks of quaternions. Blends are in test_pose.c. */
#include "support/rotation.h"

#define VEC3(...) ((m4x_vec3){__VA_ARGS__})
#define HALF_ROOT 0.70710678f

static const m4x_quat identity = {0, 0, 0, 1}, nothing = {0, 0, 0, 0};
static const m4x_vec3 zero = {0, 0, 0};
static const m4x_vec3 axes[] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},
                                {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};

Test(quat, conventions) {
    FOR_EACH_CALLER (m4x) {
        const m4x_quat about_z = m4x->quat_from_axis_angle(VEC3(0, 0, 5), M4X_PI / 2);
        const m4x_quat about_x = m4x->quat_from_axis_angle(axes[0], M4X_PI / 2);
        ASSERT_NEAR(m4x->quat_identity(), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_from_euler(zero, M4X_EULER_YXZ), identity, 0, m4x->name);
        ASSERT_ROTATION(about_z, QUAT(0, 0, HALF_ROOT, HALF_ROOT), m4x->name);
        ASSERT_NEAR(m4x->quat_rotate(about_z, axes[0]), axes[1], 1e-6, m4x->name);
        ASSERT_NEAR(m4x->quat_rotate(m4x->quat_mul(about_x, about_z), axes[0]), axes[2], 1e-6,
                    m4x->name);
        ASSERT_NEAR(m4x->mat4_from_quat(identity), diagonal(1, 1, 1, 1), 0, m4x->name);
        cr_assert(m4x->quat_approx_equal(identity, QUAT(0, 0.001f, 0, -1), 0.01f));
        cr_assert_not(m4x->quat_approx_equal(about_z, m4x->quat_conjugate(about_z), 0.01f));
    }
}

Test(quat, zero_gives_no_rotation) {
    FOR_EACH_CALLER (m4x) {
        m4x_vec3 axis;
        ASSERT_NEAR(m4x->quat_normalize(nothing), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_inverse(nothing), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_between(zero, axes[1]), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_between(axes[4], zero), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_look(zero, axes[1]), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_from_axis_angle(zero, 1), identity, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_from_mat4(diagonal(0, 0, 0, 1)), identity, 1e-6, m4x->name);
        ASSERT_NEAR(m4x->quat_to_euler(nothing, M4X_EULER_ZYX), zero, 0, m4x->name);
        ASSERT_NEAR(m4x->quat_to_axis_angle(&axis, QUAT(0, 0, 0, -1)), 0.0f, 0, m4x->name);
        ASSERT_NEAR(axis, axes[0], 0, m4x->name);
    }
}

static void check_equal_and_opposite(const caller *m4x, m4x_vec3 v) {
    const m4x_vec3 opposite = m4x_vec3_negate(v), axis = m4x->vec3_perpendicular(v);
    const m4x_quat half_turn = m4x->quat_between(v, m4x_vec3_scale(v, -4));
    ASSERT_ROTATION(m4x->quat_between(v, v), identity, m4x->name);
    ASSERT_ROTATION(half_turn, QUAT(axis.x, axis.y, axis.z, 0), m4x->name);
    ASSERT_NEAR(m4x->quat_rotate(half_turn, v), opposite, 1e-6, m4x->name);
}

Test(quat, the_arc_between_equal_and_opposite_vectors) {
    FOR_EACH_CALLER (m4x) {
        rng r = {1};
        for (size_t i = 0; i < COUNT_OF(axes); i++) {
            m4x_vec3 v;
            random_unit((float *)&v, 3, &r);
            check_equal_and_opposite(m4x, v);
            check_equal_and_opposite(m4x, axes[i]);
        }
        ASSERT_ROTATION(m4x->quat_between(axes[0], VEC3(-1, 1e-30f, 0)), QUAT(0, 0, 1, 0),
                        m4x->name);
        ASSERT_ROTATION(m4x->quat_between(axes[0], VEC3(-1, 0, 1e-30f)), QUAT(0, 1, 0, 0),
                        m4x->name);
    }
}

Test(quat, looking_along_any_axis_with_any_up) {
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < 36; i++) {
            const m4x_vec3 forward = axes[i / 6], up = axes[i % 6];
            const m4x_quat q = m4x->quat_look(forward, up);
            ASSERT_NEAR(m4x->quat_dot(q, q), 1.0f, 1e-6, m4x->name);
            ASSERT_NEAR(m4x->quat_rotate(q, axes[5]), forward, 2e-6, m4x->name);
            if (i / 6 % 3 != i % 3) {
                ASSERT_NEAR(m4x->quat_rotate(q, axes[1]), up, 2e-6, m4x->name);
            }
        }
        /* Straight down is where pitching down from -Z arrives. */
        ASSERT_ROTATION(m4x->quat_look(axes[4], axes[1]), QUAT(-HALF_ROOT, 0, 0, HALF_ROOT),
                        m4x->name);
        ASSERT_ROTATION(m4x->quat_look(axes[4], zero), m4x->quat_look(VEC3(0, -1, -1e-9f), axes[1]),
                        m4x->name);
    }
}

Test(quat, half_turns_and_the_rotations_of_a_cube_round_trip) {
    const m4x_mat4 half_turn =
        BY_ROWS(-.28f, -.96f, 0, 0, -.96f, .28f, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
    FOR_EACH_CALLER (m4x) {
        ASSERT_ROTATION(m4x->quat_from_mat4(half_turn), QUAT(0.6f, -0.8f, 0, 0), m4x->name);
        ASSERT_ROTATION(m4x->quat_from_mat4_unchecked(half_turn), QUAT(0.6f, -0.8f, 0, 0),
                        m4x->name);
        for (size_t i = 0; i < 36; i++) {
            const m4x_vec3 x = axes[i / 6], y = axes[i % 6], z = m4x_vec3_cross(x, y);
            const m4x_mat4 m = {{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, 0, 0, 0, 1}};
            if (i / 6 % 3 != i % 3) {
                ASSERT_NEAR(m4x->mat4_from_quat(m4x->quat_from_mat4(m)), m, 1e-6, m4x->name);
                ASSERT_NEAR(m4x->mat4_from_quat(m4x->quat_from_mat4_unchecked(m)), m, 1e-6,
                            m4x->name);
            }
        }
    }
}

Test(quat, a_matrix_keeps_its_rotation_under_any_scale) {
    const float y_scales[] = {5, 0, 1e-30f, 1e30f};
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < COUNT_OF(y_scales); i++) {
            const m4x_mat4 m = BY_ROWS(0, 0, 7, 1, 2, 0, 0, 2, 0, y_scales[i], 0, 3, 0, 0, 0, 1);
            ASSERT_ROTATION(m4x->quat_from_mat4(m), QUAT(0.5f, 0.5f, 0.5f, 0.5f), m4x->name);
        }
    }
}

Test(quat, a_mirrored_or_sheared_matrix_gives_the_rotation_that_it_decomposes_to) {
    const m4x_mat4 mirrored = BY_ROWS(0, 0, 7, 0, -2, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 1);
    const m4x_mat4 sheared =
        m4x_mat4_mul(diagonal(2, 1, 1, 1), m4x_mat4_from_quat(QUAT(0, 0, 0.6f, 0.8f)));
    m4x_trs parts;
    cr_assert_not(m4x_mat4_decompose(&parts, sheared));
    FOR_EACH_CALLER (m4x) {
        ASSERT_ROTATION(m4x->quat_from_mat4(mirrored), QUAT(0.5f, 0.5f, 0.5f, 0.5f), m4x->name);
        ASSERT_ROTATION(m4x->quat_from_mat4(sheared), parts.rotation, m4x->name);
    }
}

Test(quat, euler_angles_rebuild_the_rotation_up_to_gimbal_lock) {
    static const size_t middle_of[] = {1, 2, 0, 2, 0, 1}, last_of[] = {2, 1, 2, 0, 1, 0};
    rng r = {2};
    for (int trial = 0; trial < 1200; trial++) {
        const m4x_euler_order order = (m4x_euler_order)(trial % 6);
        const bool locked = trial < 120;
        float angles[3];
        make_vec3(angles, &r);
        const float gap = locked ? 0 : random_scale(&r, -24, 1);
        angles[middle_of[order]] = (M4X_PI / 2 - gap) * (random_below(&r, 2) ? 1.0f : -1.0f);
        const m4x_quat q = rounded(precise_euler(VEC3(angles[0], angles[1], angles[2]), order));
        const m4x_vec3 found = m4x_quat_to_euler(q, order);
        ASSERT_ROTATION(m4x_quat_from_euler(found, order), q, "rebuilt");
        memcpy(angles, &found, sizeof angles);
        cr_assert(fabsf(angles[middle_of[order]]) <= M4X_PI / 2);
        cr_assert(fabsf(found.x) <= M4X_PI && fabsf(found.y) <= M4X_PI && fabsf(found.z) <= M4X_PI);
        cr_assert(!locked || angles[last_of[order]] == 0);
    }
}

Test(quat, gimbal_lock_through_a_matrix) {
    const m4x_vec3 angles = {m4x_radians(20), m4x_radians(90), m4x_radians(50)};
    const m4x_mat4 m =
        BY_ROWS(0, -0.5f, 0.8660254f, 0, 0, 0.8660254f, 0.5f, 0, -1, 0, 0, 0, 0, 0, 0, 1);
    FOR_EACH_CALLER (m4x) {
        const m4x_vec3 found = m4x->quat_to_euler(m4x->quat_from_mat4(m), M4X_EULER_ZYX);
        ASSERT_NEAR(m4x->mat4_from_quat(m4x->quat_from_euler(angles, M4X_EULER_ZYX)), m, 1e-6,
                    m4x->name);
        ASSERT_NEAR(m4x->mat4_from_quat(m4x->quat_from_euler(found, M4X_EULER_ZYX)), m, 1e-6,
                    m4x->name);
    }
}

Test(quat, an_unknown_euler_order_is_xyz) {
    const m4x_vec3 angles = {0.1f, 0.2f, 0.3f};
    const m4x_quat q = m4x_quat_from_euler(angles, M4X_EULER_XYZ);
    ASSERT_NEAR(m4x_quat_from_euler(angles, (m4x_euler_order)6), q, 0, "from");
    ASSERT_NEAR(m4x_quat_to_euler(q, (m4x_euler_order)-1), angles, 1e-6, "to");
}
