/* What Vulkan reads from our layouts, and where its rasteriser puts what our cameras project. */
#include "../operations/scene.h"
#include "../support/check.h"
#include "device.h"

#define VEC3(...) ((m4x_vec3){__VA_ARGS__})

static const m4x_viewport screen = {0, 0, WIDTH, HEIGHT};

static void place_probe(const device *d, size_t i, m4x_vec3 p) {
    d->mapped->objects[i].probe = (m4x_vec4){p.x, p.y, p.z, 1};
}

static m4x_vec3 probe_at(const device *d, size_t i) {
    return m4x_vec3_from_vec4(d->mapped->objects[i].probe);
}

static void assert_layouts_apply(const device *d, const m4x_mat4 *transforms, const char *who) {
    device_draw(d, screen);
    for (size_t i = 0; i < PROBES; i++) {
        const m4x_vec3 p = probe_at(d, i), point = m4x_mat4_transform_point(transforms[i], p);
        const m4x_vec3 want[LAYOUTS] = {point, point, point,
                                        m4x_mat4_transform_direction(transforms[i], p),
                                        m4x_mat4_transform_normal(transforms[i], p)};
        for (size_t reader = 0; reader < READERS; reader++) {
            for (size_t layout = 0; layout < LAYOUTS; layout++) {
                const m4x_vec4 got = d->mapped->results[i].applied[reader][layout];
                ASSERT_NEAR(m4x_vec3_from_vec4(got), want[layout], 1e-4, who);
                ASSERT_NEAR(got.w, layout <= M4X_GPU_MAT4_ROW_MAJOR ? 1.0f : 0.0f, 0, who);
            }
        }
    }
}

Test(vulkan, shaders_read_every_layout) {
    const device d = device_create();
    object *const first = d.mapped->objects;
    void *const fields[LAYOUTS] = {&first->columns, &first->rows, &first->top_rows, &first->linear,
                                   &first->normals};
    m4x_mat4 mat4s[PROBES];
    m4x_affine affines[PROBES];
    rng r = {1};
    d.mapped->view_projection = m4x_orthographic(-2, 2, -2, 2, -2, 2, M4X_CLIP_VULKAN);
    for (size_t round = 0; round < 3; round++) {
        for (size_t i = 0; i < PROBES; i++) {
            m4x_vec3 p;
            random_unit(&p.x, 3, &r);
            place_probe(&d, i, p);
            mat4s[i] = m4x_mat4_mul(diagonal(i % 2 ? 2 : -2, 3, 0.5f, 1), random_rotation(&r));
            make_vec3(mat4s[i].m + 12, &r);
            affines[i] = top_rows_of(mat4s + i);
        }
        for (m4x_gpu_layout layout = 0; (int)layout < LAYOUTS; layout++) {
            if (round == 0) {
                m4x_upload_mat4s(fields[layout], sizeof(object), layout, mat4s, PROBES, NULL,
                                 PROBES);
            } else if (round == 1) {
                m4x_upload_affines(fields[layout], sizeof(object), layout, affines, PROBES, NULL,
                                   PROBES);
            }
            for (size_t i = 0; i < PROBES && round == 2; i++) {
                m4x_gpu_write_mat4((char *)fields[layout] + i * sizeof(object), layout, mat4s[i]);
            }
        }
        assert_layouts_apply(&d, mat4s, round == 0 ? "mat4s" : round == 1 ? "affines" : "singles");
    }
}

static m4x_vec3 draw_first(const device *d, m4x_mat4 projection) {
    d->mapped->view_projection = projection;
    device_draw(d, screen);
    cr_assert(d->mapped->results[0].was_drawn == 1);
    return d->mapped->results[0].fragment;
}

/* These answers owe nothing to m4x_project(). Row 0 is the top, and a pixel's centre is at .5. */
Test(vulkan, up_is_up_and_depth_runs_from_zero_to_one) {
    const device d = device_create();
    const m4x_clip clip = M4X_CLIP_VULKAN;
    const float fov = M4X_PI / 2, aspect = (float)WIDTH / (float)HEIGHT;
    const m4x_mat4 projection = m4x_perspective(fov, aspect, 1, 5, clip);
    place_probe(&d, 0, VEC3(60.5f / 120, 120.5f / 120, -2)); /* right of the centre, and above it */
    ASSERT_NEAR(draw_first(&d, projection), VEC3(380.5f, 119.5f, 0.625f), 1e-6, "plain");
    ASSERT_NEAR(
        draw_first(&d, m4x_perspective(fov, aspect, 0.5f, INFINITY, clip | M4X_CLIP_REVERSED_Z)),
        VEC3(380.5f, 119.5f, 0.25f), 1e-6, "reversed");
    ASSERT_NEAR(draw_first(&d, m4x_projection_jitter(projection, (m4x_vec2){3, 7}, screen, clip)),
                VEC3(383.5f, 126.5f, 0.625f), 1e-6, "jittered");
    ASSERT_NEAR(draw_first(&d, m4x_projection_prerotate(projection, 1, clip)),
                VEC3(480.5f, 285.5f, 0.625f), 1e-6, "turned clockwise");
}

/* Returns how many probes were drawn. */
static size_t check_camera(const device *d, const shot *s, m4x_mat4 view, rng *r) {
    const bool flipped = !(s->clip & M4X_CLIP_Y_DOWN);
    const m4x_frustum frustum = m4x_frustum_from_mat4(m4x_mat4_mul(s->projection, view), s->clip);
    m4x_vec3 aims[PROBES];
    size_t drawn = 0;
    for (size_t i = 0; i < PROBES; i++) { /* pixel centres and depths, on and off the screen */
        aims[i].x = (float)random_below(r, WIDTH + 100) - 50.5f;
        aims[i].y = (float)random_below(r, HEIGHT + 100) - 50.5f;
        aims[i].z = ((float)random_below(r, 14) - 1.5f) / 10;
        place_probe(d, i, m4x_unproject(aims[i], view, s->projection, screen, s->clip));
    }
    d->mapped->view_projection = m4x_mat4_mul(s->projection, view);
    device_draw(d, flipped ? (m4x_viewport){0, HEIGHT, WIDTH, -HEIGHT} : screen);
    for (size_t i = 0; i < PROBES; i++) {
        const probe_result *const result = d->mapped->results + i;
        const bool was_drawn = result->was_drawn == 1;
        m4x_vec3 projected;
        cr_assert_eq(m4x_sphere_is_visible(&frustum, (m4x_sphere){probe_at(d, i), 0}), was_drawn);
        if (was_drawn) {
            cr_assert(
                m4x_project(&projected, probe_at(d, i), view, s->projection, screen, s->clip));
            ASSERT_NEAR(result->fragment, aims[i], 1e-4, "unproject");
            ASSERT_NEAR(projected, result->fragment, 0.05, "project: the pixel");
            ASSERT_NEAR(projected.z, result->fragment.z, 1e-5, "project: the depth");
            drawn++;
        }
    }
    return drawn;
}

/* Direct3D's conventions, and so Metal's and WebGPU's, are Vulkan's with a negative height. */
Test(vulkan, cameras_and_culling_agree_with_the_rasteriser) {
    const m4x_clip needed = M4X_CLIP_DIRECT3D;
    const device d = device_create();
    size_t drawn = 0, probes = 0;
    rng r = {2};
    for (int trial = 0; trial < 600; trial++) {
        shot s;
        make_shot(&s, &r);
        /* Floats cannot tell the pixels apart at the far end of a very long, thin box. */
        const bool too_thin = s.kind == ORTHOGRAPHIC && s.z_far > 32 * s.z_near;
        if ((s.clip & needed) == needed && !too_thin) {
            const m4x_vec3 eye = m4x_vec3_scale(VEC3(1, -2, 3), s.z_near);
            drawn += check_camera(&d, &s, m4x_look_at(eye, s.target, s.up, s.clip), &r);
            probes += PROBES;
        }
    }
    cr_assert(drawn > probes / 3 && drawn < 2 * probes / 3, "%u of %u", (unsigned)drawn,
              (unsigned)probes);
}
