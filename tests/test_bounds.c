/* Known answers for bounds, and the promise that a visible object is never culled. */
#include "operations/scene.h"
#include "support/check.h"
#include "support/pages.h"
#include "support/quiet.h"

#define VEC3(...) ((m4x_vec3){__VA_ARGS__})
#define BOX(x0, y0, z0, x1, y1, z1) ((m4x_aabb){{x0, y0, z0}, {x1, y1, z1}})
#define SPHERE(x, y, z, radius) ((m4x_sphere){{x, y, z}, radius})

/* Clang pads plain C to vectors, where an infinity can meet a spare zero. */
#ifdef __clang__
#define ASSERT_QUIET_IF_HUGE(statement, who) statement
#else
#define ASSERT_QUIET_IF_HUGE ASSERT_QUIET
#endif

static const size_t widest_stride = 20;
enum { COPIES = 19, MAX_COUNT = 150 }; /* whole registers and a rest */

/* The single test and the array call give `want`, from every caller and back end. */
static void assert_visibility(const m4x_frustum *frustum, const m4x_aabb *box,
                              const m4x_sphere *sphere, bool want) {
    m4x_aabb boxes[COPIES];
    m4x_sphere spheres[COPIES];
    uint32_t visible[COPIES];
    for (size_t i = 0; i < COPIES; i++) {
        boxes[i] = box ? *box : m4x_aabb_empty();
        spheres[i] = sphere ? *sphere : SPHERE(0, 0, 0, 0);
    }
    FOR_EACH_CALLER (m4x) {
        cr_assert_eq(box ? m4x->aabb_is_visible(frustum, *box)
                         : m4x->sphere_is_visible(frustum, *sphere),
                     want, "%s", m4x->name);
    }
    FOR_EACH_BACKEND (backend) {
        cr_assert_eq(box ? m4x_cull_aabbs(visible, frustum, boxes, 0, COPIES)
                         : m4x_cull_spheres(visible, frustum, spheres, 0, COPIES),
                     want ? COPIES : 0, "%s", backend);
    }
}

static void assert_point_visibility(const m4x_frustum *frustum, m4x_vec3 p, bool want) {
    assert_visibility(frustum, &(m4x_aabb){p, p}, NULL, want);
    assert_visibility(frustum, NULL, &(m4x_sphere){p, 0}, want);
}

/* Looks down -Z, from 1 to 5. */
static m4x_frustum simple_frustum(m4x_clip clip) {
    return m4x_frustum_from_mat4(m4x_perspective(M4X_PI / 2, 1, 1, 5, clip), clip);
}

Test(bounds, planes_are_the_same_in_every_clip_space) {
    const float h = 0.70710678f;
    FOR_EACH_CALLER (m4x) {
        for (m4x_clip clip = 0; clip < CLIP_COUNT; clip++) {
            const float z = clip & M4X_CLIP_LEFT_HANDED ? 1 : -1;
            const m4x_frustum want = {{{h, 0, h * z, 0},
                                       {-h, 0, h * z, 0},
                                       {0, h, h * z, 0},
                                       {0, -h, h * z, 0},
                                       {0, 0, z, -1},
                                       {0, 0, -z, 5}}};
            ASSERT_NEAR(m4x->frustum_from_mat4(m4x_perspective(M4X_PI / 2, 1, 1, 5, clip), clip),
                        want, 2e-5, m4x->name);
        }
    }
    const m4x_frustum frustum = simple_frustum(M4X_CLIP_DIRECT3D);
    assert_point_visibility(&frustum, VEC3(0, 0, -0.75f), false);
    assert_point_visibility(&frustum, VEC3(0, 0, -1), true);
    assert_point_visibility(&frustum, VEC3(5, -5, -5), true);
    assert_point_visibility(&frustum, VEC3(0, 0, -5.001f), false);
}

Test(bounds, a_far_plane_at_or_near_infinity_culls_nothing_before_it) {
    const float fars[] = {INFINITY, 1e9f, 3e6f, 1e6f, 3e5f, 1e5f, 1e4f};
    FOR_EACH_CALLER (m4x) {
        rng r = {1};
        for (size_t trial = 0; trial < CLIP_COUNT * COUNT_OF(fars); trial++) {
            shot s;
            make_shot(&s, &r);
            const float z_far = fars[trial % COUNT_OF(fars)], reach = fminf(0.999f * z_far, 1e30f);
            const m4x_mat4 both = m4x_mat4_mul(m4x_perspective(1, 1, 0.1f, z_far, s.clip), s.view);
            const m4x_vec3 ahead = m4x_vec3_normalize(m4x_vec3_sub(s.target, s.eye));
            m4x_frustum frustum;
            ASSERT_QUIET(frustum = m4x->frustum_from_mat4(both, s.clip), m4x->name);
            cr_assert(isfinite(m4x_vec4_length(frustum.planes[5])));
            cr_assert(m4x->sphere_is_visible(
                          &frustum, (m4x_sphere){m4x_vec3_add_scaled(s.eye, ahead, reach), 0}),
                      "%s: far %g", m4x->name, z_far);
            cr_assert_not(m4x->sphere_is_visible(
                &frustum, (m4x_sphere){m4x_vec3_add_scaled(s.eye, ahead, -100), 0}));
        }
    }
}

Test(bounds, a_useless_matrix_culls_nothing) {
    const float entries[] = {0, NAN, INFINITY, 1e30f};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        const float e = entries[i];
        const m4x_frustum frustum = m4x_frustum_from_mat4(diagonal(e, e, e, e), M4X_CLIP_VULKAN);
        assert_point_visibility(&frustum, VEC3(1, 2, -3), true);
    }
}

/* Whether the exact product of the floats is in the clip volume. */
static bool is_drawn(const m4x_mat4 *m, m4x_vec3 p, m4x_clip clip) {
    double v[4];
    for (size_t i = 0; i < 4; i++) {
        v[i] = (double)m->m[i] * p.x + (double)m->m[i + 4] * p.y + (double)m->m[i + 8] * p.z +
               m->m[i + 12];
    }
    return fabs(v[0]) <= v[3] && fabs(v[1]) <= v[3] && v[2] <= v[3] &&
           v[2] >= (clip & M4X_CLIP_ZERO_TO_ONE ? 0 : -v[3]);
}

Test(bounds, rounding_never_culls_what_touches_the_frustum) {
    rng r = {2};
    size_t touching = 0;
    for (int trial = 0; trial < 600; trial++) {
        shot s;
        make_shot(&s, &r);
        const m4x_mat4 both = m4x_mat4_mul(s.projection, s.view);
        const m4x_frustum frustum = m4x_frustum_from_mat4(both, s.clip);
        const float edges[6] = {s.viewport.x,
                                s.viewport.y,
                                0,
                                s.viewport.x + s.viewport.width,
                                s.viewport.y + s.viewport.height,
                                1};
        ((float *)&s.window)[trial % 3] = edges[trial % 6];
        const m4x_vec3 p = m4x_unproject(s.window, s.view, s.projection, s.viewport, s.clip);
        if (is_drawn(&both, p, s.clip)) {
            const float reach = random_scale(&r, -4, 40);
            touching++;
            assert_point_visibility(&frustum, p, true);
            assert_visibility(&frustum, &BOX(p.x - reach, p.y, p.z, p.x, p.y + reach, p.z), NULL,
                              true);
        }
    }
    cr_assert_gt(touching, 200);
}

Test(bounds, a_nan_anywhere_is_visible) {
    const m4x_frustum frustum = simple_frustum(M4X_CLIP_VULKAN);
    for (size_t i = 0; i < 6; i++) {
        m4x_aabb box = BOX(50, 50, 50, 51, 51, 51);
        m4x_sphere sphere = SPHERE(50, 50, 50, 1);
        ((float *)&box)[i] = ((float *)&sphere)[i % 4] = NAN;
        assert_visibility(&frustum, &box, NULL, true);
        assert_visibility(&frustum, NULL, &sphere, true);
        box = m4x_mat4_transform_aabb(diagonal(1, 1, 1, 1), box);
        sphere = m4x_mat4_transform_sphere(diagonal(1, 1, 1, 1), sphere);
        assert_visibility(&frustum, &box, NULL, true);
        assert_visibility(&frustum, NULL, &sphere, true);
    }
}

static void try_huge_volumes(float h) {
    const m4x_frustum frustum = simple_frustum(M4X_CLIP_OPENGL);
    const m4x_aabb boxes[] = {BOX(-h, -h, -h, h, h, h), BOX(-h, -1, -h, h, -1, h),
                              BOX(0, 0, -2, h, h, h), BOX(-h, -h, -h, 0, 0, -5)};
    const m4x_mat4 spin = BY_ROWS(0, 0, 4, 0, 0, 1, 0, 0, -4, 0, 0, 0, 0, 0, 0, 1);
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        assert_visibility(&frustum, boxes + i, NULL, true);
    }
    assert_visibility(&frustum, NULL, &SPHERE(9, 9, 9, h), true);
    FOR_EACH_BACKEND (backend) {
        m4x_aabb ground;
        m4x_mat4_transform_aabb_array(&ground, &spin, boxes + 1, 1);
        ASSERT_NEAR(ground.max.y, -1.0f, 1e-6, backend);
        cr_assert(ground.min.x <= -4 * h && ground.max.z >= 4 * h, "%s", backend);
    }
    FOR_EACH_CALLER (m4x) {
        const m4x_aabb same = m4x->mat4_transform_aabb(diagonal(1, 1, 1, 1), boxes[0]);
        cr_assert(same.min.x <= -fminf(h, FLT_MAX) && same.max.z >= fminf(h, FLT_MAX), "%s",
                  m4x->name);
        cr_assert_geq(m4x->mat4_transform_sphere(diagonal(0, 0, 0, 1), SPHERE(0, 0, 0, h)).radius,
                      0);
    }
}

Test(bounds, huge_and_infinite_volumes_are_visible) {
    ASSERT_QUIET(try_huge_volumes(1e30f), "1e30");
    ASSERT_QUIET_IF_HUGE(try_huge_volumes(FLT_MAX), "FLT_MAX");
    ASSERT_QUIET_IF_HUGE(try_huge_volumes(INFINITY), "infinity");
}

Test(bounds, the_empty_box_merges_to_nothing_and_is_never_seen) {
    const m4x_frustum frustum = simple_frustum(M4X_CLIP_OPENGL);
    const m4x_aabb a = BOX(1, 2, 3, 4, 5, 6), b = BOX(0, 3, 3, 2, 7, 4);
    rng r = {3};
    FOR_EACH_CALLER (m4x) {
        m4x_aabb empty = m4x->aabb_empty();
        ASSERT_NEAR(m4x->aabb_merge(a, b), BOX(0, 2, 3, 4, 7, 6), 0, m4x->name);
        for (int round = 0; round < 3; round++) {
            ASSERT_NEAR(m4x->aabb_merge(empty, a), a, 0, m4x->name);
            const m4x_mat4 turn = random_rotation(&r);
            ASSERT_QUIET_IF_HUGE(assert_visibility(&frustum, &empty, NULL, false), m4x->name);
            ASSERT_QUIET_IF_HUGE(empty = m4x->mat4_transform_aabb(turn, empty), m4x->name);
        }
    }
}

Test(bounds, a_sphere_holds_under_shear_and_is_tight_without) {
    const float h = 0.70710678f;
    const m4x_mat4 sheared = BY_ROWS(2 * h, -2 * h, 0, 0, h, h, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    rng r = {4};
    FOR_EACH_CALLER (m4x) {
        const float radius = m4x->mat4_transform_sphere(sheared, SPHERE(0, 0, 0, 1)).radius;
        cr_assert(2 <= radius && radius < 2.00001f, "%s", m4x->name);
        for (int exponent = -50; exponent <= 50; exponent += 10) {
            const float s = ldexpf(3, exponent);
            const m4x_mat4 m = m4x_mat4_mul(diagonal(s, s, s, 1), random_rotation(&r));
            ASSERT_NEAR(m4x->mat4_transform_sphere(m, SPHERE(0, 0, 0, 2)).radius, 2 * s, 5e-6 * s,
                        m4x->name);
        }
    }
}

Test(bounds, culling_lists_a_range_within_its_slots) {
    const m4x_frustum frustum = simple_frustum(M4X_CLIP_OPENGL);
    const islands memory = islands_create(MAX_COUNT * sizeof(uint32_t), 1);
    m4x_aabb boxes[MAX_COUNT];
    m4x_sphere spheres[MAX_COUNT];
    rng r = {5};
    FOR_EACH_BACKEND (backend) {
        for (size_t count = 0; count <= 70; count++) {
            const size_t first = random_below(&r, 70);
            uint32_t want[MAX_COUNT], *const visible =
                                          (uint32_t *)(memory.start + memory.size) - count;
            size_t total = 0;
            for (size_t i = first; i < first + count; i++) {
                const bool seen = random_below(&r, 2) < count % 3; /* none, half or all */
                spheres[i] = SPHERE(0, 0, seen ? -2 : 2, 0);
                boxes[i] = (m4x_aabb){spheres[i].center, spheres[i].center};
                want[total] = (uint32_t)i;
                total += seen;
            }
            cr_assert_eq(m4x_cull_aabbs(visible, &frustum, boxes, first, count), total);
            cr_assert(same_bits(visible, want, total * sizeof *want), "%s", backend);
            memset(visible, 0xFF, count * sizeof *visible);
            cr_assert_eq(m4x_cull_spheres(visible, &frustum, spheres, first, count), total);
            cr_assert(same_bits(visible, want, total * sizeof *want), "%s", backend);
        }
        cr_assert_eq(
            m4x_cull_aabbs(NULL, NULL, NULL, 5, 0) + m4x_cull_spheres(NULL, NULL, NULL, 5, 0), 0);
    }
    islands_destroy(memory);
}

/* Fills a stream with points, some of whose coordinates are NaN or zeros, and returns its box. */
static m4x_aabb scatter_points(unsigned char *stream, size_t stride, size_t count, rng *r) {
    m4x_aabb box = m4x_aabb_empty();
    for (size_t i = 0; i < count; i++) {
        m4x_vec3 p;
        make_vec3(&p, r);
        p.y = random_below(r, 2) ? p.y : NAN;
        p.z = count % 2 ? p.z : p.z * 0;
        memcpy(stream + i * stride, &p, sizeof p);
        p.z += 0.0f;
        box = m4x_aabb_merge((m4x_aabb){p, p}, box);
    }
    return box;
}

Test(bounds, the_box_of_a_stream_is_exact_and_reads_only_its_points) {
    const islands arena = islands_create(MAX_COUNT * widest_stride, 1),
                  apart = islands_create(12, 9);
    rng r = {6};
    FOR_EACH_BACKEND (backend) {
        for (size_t trial = 0; trial < 4 * (size_t)MAX_COUNT; trial++) {
            const bool scattered = trial % 4 == 3;
            const size_t count = scattered ? trial / 4 % 10 : trial / 4,
                         stride = scattered        ? apart.stride
                                  : trial % 4 == 2 ? widest_stride
                                                   : 12;
            unsigned char *const points =
                scattered ? apart.start + apart.size - 12
                : trial % 4 == 0 || count == 0
                    ? arena.start
                    : arena.start + arena.size - (count - 1) * stride - 12;
            const m4x_aabb want = scatter_points(points, stride, count, &r);
            m4x_aabb got;
            cr_assert_eq(m4x_aabb_from_points(&got, points, trial % 4 ? stride : 0, count), M4X_OK);
            cr_assert(same_bits(&got, &want, sizeof got), "%s: %u points", backend,
                      (unsigned)count);
        }
    }
    islands_destroy(arena);
    islands_destroy(apart);
}

Test(bounds, a_bad_stream_is_refused) {
    const float points[8] = {0};
    m4x_aabb box = BOX(1, 2, 3, 4, 5, 6);
    cr_assert_eq(m4x_aabb_from_points(&box, points, 8, 2), M4X_ERROR_STRIDE_TOO_SMALL);
    cr_assert_eq(m4x_aabb_from_points(&box, points, 14, 2), M4X_ERROR_MISALIGNED);
    cr_assert_eq(m4x_aabb_from_points(&box, NULL, 0, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_aabb_from_points(NULL, points, 0, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_aabb_from_points(&box, points, 0, SIZE_MAX), M4X_ERROR_SIZE_OVERFLOW);
    ASSERT_NEAR(box, BOX(1, 2, 3, 4, 5, 6), 0, "a refused call");
    cr_assert_eq(m4x_aabb_from_points(&box, NULL, 0, 0), M4X_OK);
    ASSERT_NEAR(box, m4x_aabb_empty(), 0, "no points");
}
