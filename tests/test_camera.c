/* Known answers for cameras, and what they do with degenerate input. */
#include "operations/scene.h"
#include "support/check.h"
#include "support/quiet.h"

#define RIGHT_ANGLE (M4X_PI / 2)
#define VEC3(...) ((m4x_vec3){__VA_ARGS__})
#define IDENTITY diagonal(1, 1, 1, 1)
#define FOR_EACH_CLIP(clip) for (m4x_clip clip = 0; (clip) < CLIP_COUNT; (clip)++)

static const m4x_viewport screen = {0, 0, 800, 400};
static const m4x_vec3 y_up = {0, 1, 0};

static void assert_finite(const void *floats, size_t size, const char *who) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        cr_assert(isfinite(((const float *)floats)[i]), "%s: scalar %u", who, (unsigned)i);
    }
}

static void assert_invertible(const caller *m4x, m4x_mat4 projection) {
    m4x_mat4 inverse;
    assert_finite(&projection, sizeof projection, m4x->name);
    cr_assert(m4x->projection_inverse(&inverse, projection), "%s", m4x->name);
    assert_finite(&inverse, sizeof inverse, m4x->name);
}

Test(camera, each_api_has_its_conventions) {
    const struct {
        m4x_clip clip;
        m4x_vec3 top_right_near, its_pixel;
    } apis[] = {{M4X_CLIP_OPENGL, {1, 1, -1}, {800, 400, 0}},
                {M4X_CLIP_VULKAN, {1, -1, 0}, {800, 0, 0}},
                {M4X_CLIP_DIRECT3D, {1, 1, 0}, {800, 0, 0}},
                {M4X_CLIP_METAL | M4X_CLIP_REVERSED_Z, {1, 1, 1}, {800, 0, 1}},
                {M4X_CLIP_WEBGPU, {1, 1, 0}, {800, 0, 0}}};
    FOR_EACH_CALLER (m4x) {
        for (size_t i = 0; i < COUNT_OF(apis); i++) {
            const m4x_mat4 projection = m4x->perspective(RIGHT_ANGLE, 2, 1, 5, apis[i].clip);
            m4x_vec3 pixel;
            ASSERT_NEAR(m4x_mat4_project_point(projection, VEC3(2, 1, -1)), apis[i].top_right_near,
                        1e-6, m4x->name);
            cr_assert(
                m4x->project(&pixel, VEC3(2, 1, -1), IDENTITY, projection, screen, apis[i].clip));
            ASSERT_NEAR(pixel, apis[i].its_pixel, 1e-3, m4x->name);
            cr_assert_not(
                m4x->project(&pixel, VEC3(2, 1, 1), IDENTITY, projection, screen, apis[i].clip));
            cr_assert_not(
                m4x->project(&pixel, VEC3(2, 1, 0), IDENTITY, projection, screen, apis[i].clip));
            assert_finite(&pixel, sizeof pixel, m4x->name);
        }
    }
}

static void assert_looks_at(const caller *m4x, m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up,
                            m4x_clip clip) {
    const m4x_mat4 view = m4x->look_at(eye, target, up, clip);
    const float distance = m4x_vec3_distance(eye, target);
    m4x_mat4 rotation = view;
    memset(rotation.m + 12, 0, sizeof(m4x_vec3));
    ASSERT_NEAR(m4x_mat4_mul_transposed(rotation, rotation), IDENTITY, 1e-6, m4x->name);
    ASSERT_NEAR(m4x_mat4_determinant(rotation), 1.0f, 1e-6, m4x->name);
    ASSERT_NEAR(m4x_mat4_transform_point(view, target),
                VEC3(0, 0, clip & M4X_CLIP_LEFT_HANDED ? distance : -distance),
                1e-6 * (distance + m4x_vec3_length(eye)), m4x->name);
}

Test(camera, any_view_is_a_proper_rotation) {
    const m4x_vec3 eye = {3, 10, 4}, zero = {0, 0, 0};
    const m4x_vec3 lines[] = {{0, -10, 0}, {0, 10, 0}, {2, 0, 0}, {-2, 0, 0},    {0, 0, 2},
                              {0, 0, -2},  {1, 2, 3},  {1, 1, 0}, {1e-5f, 1, 0}, zero};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->look_at(eye, VEC3(3, 0, 4), y_up, M4X_CLIP_OPENGL),
                    BY_ROWS(1, 0, 0, -3, 0, 0, -1, 4, 0, 1, 0, -10, 0, 0, 0, 1), 0, m4x->name);
        for (m4x_clip clip = 0; clip <= M4X_CLIP_LEFT_HANDED; clip += M4X_CLIP_LEFT_HANDED) {
            ASSERT_NEAR(m4x->look_at(zero, zero, y_up, clip), IDENTITY, 0, m4x->name);
            for (size_t i = 0; i < COUNT_OF(lines) * COUNT_OF(lines); i++) {
                ASSERT_QUIET(assert_looks_at(m4x, eye,
                                             m4x_vec3_add(eye, lines[i / COUNT_OF(lines)]),
                                             lines[i % COUNT_OF(lines)], clip),
                             m4x->name);
            }
            assert_looks_at(m4x, zero, VEC3(3e-25f, 4e-25f, 0), y_up, clip);
            assert_looks_at(m4x, zero, VEC3(3e25f, 4e25f, 1e25f), VEC3(0, 1e-30f, 0), clip);
        }
    }
}

Test(camera, an_infinite_far_plane_keeps_depth_precise) {
    const m4x_clip clip = M4X_CLIP_DIRECT3D | M4X_CLIP_REVERSED_Z;
    const float distances[] = {0.25f, 1, 1e6f}, depths[] = {1, 0.25f, 2.5e-7f};
    FOR_EACH_CALLER (m4x) {
        const m4x_mat4 projection = m4x->perspective(RIGHT_ANGLE, 2, 0.25f, M4X_FAR_INFINITE, clip);
        ASSERT_NEAR(m4x->perspective(RIGHT_ANGLE, 2, 0.25f, INFINITY, clip), projection, 0,
                    m4x->name);
        for (size_t i = 0; i < COUNT_OF(depths); i++) {
            const m4x_vec3 point = {0, 0, -distances[i]};
            ASSERT_NEAR(m4x_mat4_project_point(projection, point).z, depths[i], 1e-7 * depths[i],
                        m4x->name);
            ASSERT_NEAR(
                m4x->unproject(VEC3(400, 200, depths[i]), IDENTITY, projection, screen, clip),
                point, 1e-6 * distances[i], m4x->name);
        }
    }
}

Test(camera, the_depth_of_infinity_unprojects_far_ahead) {
    FOR_EACH_CALLER (m4x) {
        FOR_EACH_CLIP(clip) {
            const m4x_mat4 view = m4x->look_at(VEC3(1, 2, 3), VEC3(5, 2, 3), y_up, clip);
            const m4x_mat4 projection = m4x->perspective(RIGHT_ANGLE, 2, 0.1f, INFINITY, clip);
            m4x_vec3 point;
            ASSERT_QUIET(point = m4x->unproject(VEC3(400, 200, clip & M4X_CLIP_REVERSED_Z ? 0 : 1),
                                                view, projection, screen, clip),
                         m4x->name);
            ASSERT_NEAR(point, VEC3(0x1p64f, 0, 0), 0x1p44, m4x->name);
        }
    }
}

Test(camera, unproject_follows_the_depth_range) {
    const m4x_clip clip = M4X_CLIP_OPENGL | M4X_CLIP_ZERO_TO_ONE;
    const m4x_viewport ndc = {-1, -1, 2, 2};
    FOR_EACH_CALLER (m4x) {
        ASSERT_NEAR(m4x->unproject(VEC3(0.5f, 0.5f, 0.625f), IDENTITY,
                                   m4x->perspective(RIGHT_ANGLE, 1, 1, 5, clip), ndc, clip),
                    VEC3(1, 1, -2), 1e-6, m4x->name);
    }
}

Test(camera, picking_works_where_the_view_projection_is_singular) {
    const m4x_vec3 eye = {1e7f, -2e7f, 3e7f}, target = {1e7f + 30, -2e7f, 3e7f + 40};
    FOR_EACH_CALLER (m4x) {
        FOR_EACH_CLIP(clip) {
            const m4x_ray ray =
                m4x->picking_ray((m4x_vec2){400, 200}, m4x->look_at(eye, target, y_up, clip),
                                 m4x->perspective(1, 2, 0.001f, INFINITY, clip), screen, clip);
            ASSERT_NEAR(ray.origin, eye, 8, m4x->name);
            ASSERT_NEAR(ray.direction, VEC3(0.6f, 0, 0.8f), 1e-6, m4x->name);
        }
    }
}

Test(camera, unproject_takes_a_scaled_view_and_an_oblique_near_plane) {
    const m4x_mat4 view = BY_ROWS(0, 2, 0, 1, -3, 0, 1, 2, 0, 0, -4, 3, 0, 0, 0, 1);
    m4x_mat4 projection = m4x_perspective(1, 2, 1, 100, M4X_CLIP_VULKAN);
    projection.m[2] = 0.3f;
    projection.m[6] = -0.2f;
    FOR_EACH_CALLER (m4x) {
        m4x_vec3 pixel;
        cr_assert(m4x->project(&pixel, VEC3(1, 0, 2), view, projection, screen, M4X_CLIP_VULKAN));
        ASSERT_NEAR(m4x->unproject(pixel, view, projection, screen, M4X_CLIP_VULKAN), VEC3(1, 0, 2),
                    1e-5, m4x->name);
    }
}

static void try_minimised_window(const caller *m4x, m4x_clip clip) {
    const m4x_viewport none = {0, 0, 0, 0};
    const m4x_mat4 square = m4x->perspective(1, 1, 0.1f, 100, clip);
    const float aspects[] = {0, INFINITY, NAN};
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        ASSERT_NEAR(m4x->perspective(1, aspects[i], 0.1f, 100, clip), square, 0, m4x->name);
    }
    assert_invertible(m4x, m4x->orthographic(0, 0, 0, 0, -1, 1, clip));
    assert_invertible(m4x, m4x->perspective_off_center(0, 0, 0, 0, 0.1f, 100, clip));
    ASSERT_NEAR(m4x->projection_jitter(square, (m4x_vec2){0.5f, 0}, none, clip), square, 0,
                m4x->name);
    ASSERT_NEAR(m4x->unproject(VEC3(7, 0, 0.5f), IDENTITY, square, none, clip),
                m4x->unproject(VEC3(400, 200, 0.5f), IDENTITY, square, screen, clip), 0, m4x->name);
    ASSERT_NEAR(m4x->picking_ray((m4x_vec2){7, 0}, IDENTITY, square, none, clip),
                m4x->picking_ray((m4x_vec2){400, 200}, IDENTITY, square, screen, clip), 0,
                m4x->name);
}

Test(camera, a_minimised_window_gives_its_fallbacks) {
    FOR_EACH_CALLER (m4x) {
        FOR_EACH_CLIP(clip) { ASSERT_QUIET(try_minimised_window(m4x, clip), m4x->name); }
    }
}

Test(camera, every_projection_is_finite_and_invertible) {
    const float values[] = {0, 1e-30f, 1e-10f, 1, -1, M4X_PI, 1e10f, 1e30f, FLT_MAX, INFINITY};
    FOR_EACH_CALLER (m4x) {
        rng r = {1};
        ASSERT_NEAR(m4x->perspective(1, 1, 5, 5, 0), m4x->perspective(1, 1, 5, INFINITY, 0), 0,
                    m4x->name);
        for (m4x_clip clip = 0; clip < 10 * CLIP_COUNT; clip++) {
            float v[6];
            for (size_t i = 0; i < COUNT_OF(v); i++) {
                v[i] = values[random_below(&r, COUNT_OF(values))];
            }
            m4x_mat4 m[3];
            ASSERT_QUIET(m[0] = m4x->perspective(v[0], v[1], v[4], v[5], clip), m4x->name);
            ASSERT_QUIET(m[1] = m4x->orthographic(v[0], v[1], v[2], v[3], v[4], v[5], clip),
                         m4x->name);
            ASSERT_QUIET(m[2] =
                             m4x->perspective_off_center(v[0], v[1], v[2], v[3], v[4], v[5], clip),
                         m4x->name);
            for (size_t i = 0; i < COUNT_OF(m); i++) {
                assert_invertible(m4x, m[i]);
            }
        }
    }
}

Test(camera, singular_matrices_are_reported) {
    const m4x_mat4 flat = diagonal(1, 0, 1, 1), zeros = {{0}};
    FOR_EACH_CALLER (m4x) {
        m4x_mat4 inverse;
        m4x_vec3 corners[8];
        cr_assert_not(m4x->projection_inverse(&inverse, flat));
        ASSERT_NEAR(inverse, zeros, 0, m4x->name);
        cr_assert_not(m4x->frustum_corners(corners, flat, IDENTITY, 1, 2, 0));
        ASSERT_NEAR(corners[7], VEC3(0, 0, 0), 0, m4x->name);
        const m4x_ray ray = m4x->picking_ray((m4x_vec2){1, 2}, zeros, flat, screen, 0);
        assert_finite(&ray, sizeof ray, m4x->name);
    }
}

Test(camera, corners_at_infinity_are_finite) {
    m4x_vec3 corners[8];
    cr_assert(m4x_frustum_corners(corners, IDENTITY,
                                  m4x_perspective(RIGHT_ANGLE, 2, 1, INFINITY, 0), 1, INFINITY, 0));
    ASSERT_NEAR(corners[1], VEC3(2, -1, -1), 1e-6, "near");
    ASSERT_NEAR(corners[6], VEC3(-0x1p61f, 0x1p60f, -0x1p60f), 0x1p40, "far");
}

static m4x_vec3 drawn_at(const shot *s, m4x_mat4 projection, m4x_vec3 point) {
    m4x_vec3 pixel;
    cr_assert(m4x_project(&pixel, point, IDENTITY, projection, s->viewport, s->clip));
    return pixel;
}

Test(camera, jitter_moves_the_picture_by_pixels) {
    FOR_EACH_CALLER (m4x) {
        rng r = {2};
        for (int trial = 0; trial < 100; trial++) {
            shot s;
            make_shot(&s, &r);
            const m4x_vec3 point =
                m4x_unproject(s.window, IDENTITY, s.projection, s.viewport, s.clip);
            const m4x_mat4 moved =
                m4x->projection_jitter(s.projection, (m4x_vec2){0.25f, -0.5f}, s.viewport, s.clip);
            ASSERT_NEAR(drawn_at(&s, moved, point), m4x_vec3_add(s.window, VEC3(0.25f, -0.5f, 0)),
                        0.01, m4x->name);
        }
    }
}

Test(camera, prerotation_turns_the_picture_clockwise) {
    const m4x_vec3 clockwise[4] = {{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}};
    FOR_EACH_CALLER (m4x) {
        FOR_EACH_CLIP(clip) {
            const shot s = {.clip = clip, .viewport = screen};
            const m4x_mat4 projection = m4x_orthographic(-1, 1, -1, 1, -1, 1, clip);
            for (uint32_t turns = 0; turns < 6; turns++) {
                for (size_t i = 0; i < 4; i++) {
                    ASSERT_NEAR(drawn_at(&s, m4x->projection_prerotate(projection, turns, clip),
                                         clockwise[i]),
                                drawn_at(&s, projection, clockwise[(i + turns) % 4]), 0, m4x->name);
                }
            }
        }
    }
}
