/* Known answers and fallbacks of blends, as single values and in arrays. */
#include "support/rotation.h"

#include <fenv.h>

enum { ITEM_COUNT = 19 }; /* whole registers and a part of one */

typedef struct blend_case {
    m4x_quat a, b;
    float t;
    m4x_quat want;
} blend_case;

static const m4x_quat identity = {0, 0, 0, 1};

/* The case goes at every third place, among ordinary neighbours that it must not disturb. */
static void check_blend(bool spherical, blend_case c) {
    FOR_EACH_CALLER (m4x) {
        ASSERT_ROTATION((spherical ? m4x->quat_slerp : m4x->quat_nlerp)(c.a, c.b, c.t), c.want,
                        m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        m4x_quat a[ITEM_COUNT], b[ITEM_COUNT];
        for (size_t i = 0; i < ITEM_COUNT; i++) {
            a[i] = i % 3 ? identity : c.a;
            b[i] = i % 3 ? identity : c.b;
        }
        (spherical ? m4x_quat_slerp_array : m4x_quat_nlerp_array)(a, a, b, c.t, ITEM_COUNT);
        for (size_t i = 0; i < ITEM_COUNT; i++) {
            ASSERT_ROTATION(a[i], i % 3 ? identity : c.want, backend);
        }
    }
}

Test(pose, blends_go_the_short_way_and_survive_equal_or_zero_ends) {
    const m4x_quat q = {0.5000001f, 0.5f, -0.5000001f, 0.5f}, zero = {0, 0, 0, 0};
    const blend_case cases[] = {
        {identity, {0, 0, -.7071068f, -.7071068f}, 0.5f, {0, 0, .3826834f, .9238795f}},
        {q, q, 0.3f, q},
        {q, {-q.x, -q.y, -q.z, -q.w}, 0.5f, q},
        {q, identity, 0, q},
        {identity, q, 1, q},
        {zero, zero, 0.5f, identity},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * 2; i++) {
        check_blend(i % 2, cases[i / 2]);
    }
}

#ifdef FE_INVALID /* WebAssembly has no floating-point environment */
Test(pose, zero_rotations_raise_no_exception) {
    static const m4x_quat zeros[ITEM_COUNT];
    static const m4x_trs zero_joints[ITEM_COUNT];
    m4x_quat quats[ITEM_COUNT];
    m4x_trs joints[ITEM_COUNT];
    feclearexcept(FE_ALL_EXCEPT);
    FOR_EACH_BACKEND (backend) {
        m4x_quat_slerp_array(quats, zeros, zeros, 0.5f, ITEM_COUNT);
        m4x_quat_nlerp_array(quats, zeros, zeros, 0.5f, ITEM_COUNT);
        m4x_trs_blend_array(joints, zero_joints, zero_joints, 0.5f, ITEM_COUNT);
        m4x_trs_add_array(joints, zero_joints, zero_joints, 1, ITEM_COUNT);
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s", backend);
    }
    FOR_EACH_CALLER (m4x) {
        if (!m4x->fast_math) {
            quats[0] = m4x->quat_slerp(zeros[0], zeros[0], 0.5f);
            joints[0] = m4x->trs_blend(zero_joints[0], zero_joints[0], 0.5f);
        }
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s", m4x->name);
    }
}
#endif

Test(pose, slerp_takes_ends_of_any_length) {
    const m4x_quat eighth_turn = {0, 0, .3826834f, .9238795f};
    const float lengths[] = {1e-30f, 0.01f, 0.998f, 1.001f, 1.01f, 300, 1e30f};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        check_blend(
            true,
            (blend_case){{0, 0, 0, lengths[i]}, {0, 0, .7071068f, .7071068f}, 0.5f, eighth_turn});
        check_blend(true,
                    (blend_case){{0, 0, 0, 0}, {0, 0, lengths[i], lengths[i]}, 0.5f, eighth_turn});
    }
}

Test(pose, slerp_extrapolates_along_the_circle) {
    const m4x_quat quarter_turn = {0, 0, .70710678f, .70710678f}, q = {0.1f, -0.7f, 0.5f, 0.5f};
    check_blend(true, (blend_case){identity, quarter_turn, 2, {0, 0, 1, 0}});
    check_blend(true, (blend_case){identity, quarter_turn, -1, m4x_quat_conjugate(quarter_turn)});
    check_blend(true, (blend_case){identity, quarter_turn, 97, quarter_turn});
    check_blend(true, (blend_case){q, q, FLT_MAX, q});
    const m4x_quat far_round = m4x_quat_slerp(q, quarter_turn, -FLT_MAX);
    ASSERT_NEAR(m4x_quat_dot(far_round, far_round), 1.0f, 1e-6, "far round");
}

Test(pose, slerp_is_accurate_at_every_angle) {
    enum { STEPS = 500 };
    static m4x_quat a[STEPS], b[STEPS], got[STEPS], want[STEPS];
    static float t[STEPS];
    rng r = {3};
    for (size_t i = 0; i < STEPS; i++) {
        float axis[3];
        random_unit(axis, 3, &r);
        make_unit_quat(a + i, &r);
        const double angle = 3.14159 * (double)i / (STEPS - 1);
        b[i] = rounded(precise_product(precise(a + i, 4), precise_turn(precise(axis, 3), angle)));
        t[i] = random_between(&r, 0, 1);
        want[i] = rounded(precise_slerp(precise(a + i, 4), precise(b + i, 4), t[i]));
    }
    FOR_EACH_BACKEND (backend) {
        m4x_quat_slerp_array_each(got, a, b, t, STEPS);
        assert_floats_near(got, want, sizeof got, 1e-6, backend, __FILE__, __LINE__);
    }
}

Test(pose, an_additive_layer_turns_its_reference_into_its_pose) {
    const m4x_trs reference = {{1, 2, 3}, {0.6f, 0, 0, 0.8f}, {2, -4, 0}};
    const m4x_trs pose = {{-1, 0, 5}, {0, 0.28f, 0, 0.96f}, {1, 2, 0}};
    FOR_EACH_CALLER (m4x) {
        const m4x_trs layer = m4x->trs_difference(pose, reference);
        ASSERT_NEAR(m4x->trs_add(reference, layer, 1), pose, 1e-6, m4x->name);
        ASSERT_NEAR(m4x->trs_add(pose, layer, 0), pose, m4x->fast_math ? 1e-6 : 0, m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        const m4x_trs layer = m4x_trs_difference(pose, reference);
        m4x_trs got = reference;
        m4x_trs_add_array(&got, &got, &layer, 1, 1);
        ASSERT_NEAR(got, pose, 1e-6, backend);
    }
}
