/* A small rasteriser: a depth buffer, sunlight, shadows on the ground, and haze. */
#include "draw.h"

#include "frame.h"
#include "memory.h"

#include <stb_image_write.h>

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SAMPLES 2 /* across a pixel, for smooth edges */
#define COLUMNS (WIDTH * SAMPLES)
#define ROWS (HEIGHT * SAMPLES)

typedef struct sample {
    m4x_vec3 color;
    float nearness; /* 1 - depth, so 0 where the ground shows */
} sample;

typedef struct canvas {
    const crowd *crowd;
    sample *samples;
    bool *shadowed;
} canvas;

static const m4x_vec3 to_sun = {-0.48f, 0.8f, 0.36f}, haze = {0.8f, 0.83f, 0.88f};

static m4x_vec3 lit(m4x_vec3 color, m4x_vec3 normal, float sunshine, float distance) {
    const m4x_vec3 bounce = {0.14f, 0.11f, 0.09f}, sky = {0.32f, 0.38f, 0.5f},
                   sun = {1.0f, 0.9f, 0.74f};
    const m4x_vec3 light =
        m4x_vec3_add_scaled(m4x_vec3_lerp(bounce, sky, 0.5f + 0.5f * normal.y), sun,
                            sunshine * fmaxf(m4x_vec3_dot(normal, to_sun), 0));
    return m4x_vec3_lerp(haze, m4x_vec3_mul(color, light), 1 / (1 + distance * distance / 1200));
}

static m4x_vec3 weigh(const m4x_vec3 *values, const uint32_t *corners, m4x_vec3 weights) {
    m4x_vec3 sum = m4x_vec3_scale(values[corners[0]], weights.x);
    sum = m4x_vec3_add_scaled(sum, values[corners[1]], weights.y);
    return m4x_vec3_add_scaled(sum, values[corners[2]], weights.z);
}

/* Both sides of a triangle are lit alike. */
static m4x_vec3 shade(const crowd *c, const posed_mesh *mesh, m4x_vec3 tint,
                      const uint32_t *corners, m4x_vec3 weights) {
    const m4x_vec3 to_eye = m4x_vec3_sub(c->eye, weigh(mesh->positions, corners, weights));
    const m4x_vec3 normal = m4x_vec3_normalize(weigh(mesh->normals, corners, weights));
    const float distance = m4x_vec3_length(to_eye);
    const bool faces_away = m4x_vec3_dot(normal, to_eye) < -0.3f * distance;
    return lit(m4x_vec3_mul(c->model->colors[corners[0]], tint),
               faces_away ? m4x_vec3_negate(normal) : normal, 1, distance);
}

static float twice_area(m4x_vec3 a, m4x_vec3 b, m4x_vec3 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* The first sample at or after `x`, from 0 to `count`. */
static int sample_from(float x, float count) {
    return x > 0 ? (int)ceilf(x < count ? x : count) : 0;
}

/* With a null `mesh`, draws a shadow. Triangles that cross the near or far plane are left out. */
static void draw_triangle(const canvas *to, const m4x_vec3 *projected, const uint32_t *corners,
                          const posed_mesh *mesh, m4x_vec3 tint) {
    m4x_vec3 p[3];
    for (size_t k = 0; k < 3; k++) {
        const m4x_vec3 v = projected[corners[k]];
        if (!(v.z >= 0 && v.z <= 1)) {
            return;
        }
        p[k] = (m4x_vec3){(v.x + 1) * COLUMNS / 2 - 0.5f, (v.y + 1) * ROWS / 2 - 0.5f, 1 - v.z};
    }
    const m4x_vec3 low = m4x_vec3_min(p[0], m4x_vec3_min(p[1], p[2]));
    const m4x_vec3 high = m4x_vec3_max(p[0], m4x_vec3_max(p[1], p[2]));
    const int left = sample_from(low.x, COLUMNS), right = sample_from(high.x, COLUMNS);
    const int top = sample_from(low.y, ROWS), bottom = sample_from(high.y, ROWS);
    const float share = 1 / twice_area(p[0], p[1], p[2]);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const m4x_vec3 here = {(float)x, (float)y, 0};
            const m4x_vec3 w = {twice_area(here, p[1], p[2]) * share,
                                twice_area(here, p[2], p[0]) * share,
                                twice_area(here, p[0], p[1]) * share};
            if (!(w.x >= 0 && w.y >= 0 && w.z >= 0)) {
                continue;
            }
            sample *const s = to->samples + y * COLUMNS + x;
            const float nearness = p[0].z + w.y * (p[1].z - p[0].z) + w.z * (p[2].z - p[0].z);
            if (!mesh) {
                to->shadowed[y * COLUMNS + x] = true;
            } else if (nearness > s->nearness) {
                *s = (sample){shade(to->crowd, mesh, tint, corners, w), nearness};
            }
        }
    }
}

static void draw_characters(const canvas *to) {
    const crowd *const c = to->crowd;
    const model *const m = c->model;
    const m4x_affine onto_ground = {
        {{1, -to_sun.x / to_sun.y, 0, 0}, {0}, {0, -to_sun.z / to_sun.y, 1, 0}}};
    const m4x_mat4 shadow_camera = m4x_mat4_mul_affine(c->view_projection, onto_ground);
    m4x_vec3 *const shadow = allocate(m->vertex_count, sizeof *shadow);
    worker w = create_worker(&frame_with_mat4x, c);
    for (size_t first = 0; first < c->count; first += JOB_SIZE) {
        run_job(&frame_with_mat4x, &w, c, first);
        for (size_t i = 0; i < w.visible_count; i++) {
            const posed_mesh *const mesh = w.meshes + i;
            const m4x_vec3 tint = c->characters[first + w.visible[i]].tint;
            m4x_mat4_project_points(shadow, 0, shadow_camera, mesh->positions, 0, m->vertex_count);
            for (size_t t = 0; t < m->triangle_count; t++) {
                draw_triangle(to, mesh->projected, m->triangles[t], mesh, tint);
                draw_triangle(to, shadow, m->triangles[t], NULL, tint);
            }
        }
    }
}

static void draw_ground(const canvas *to) {
    const m4x_vec3 sand = {0.56f, 0.5f, 0.4f}, up = {0, 1, 0}, eye = to->crowd->eye;
    m4x_mat4 to_world;
    m4x_mat4_inverse(&to_world, to->crowd->view_projection);
    for (int y = 0; y < ROWS; y++) {
        const m4x_vec3 middle = {0, (float)y * 2 / ROWS - 1, 0.9f};
        const m4x_vec3 ray =
            m4x_vec3_normalize(m4x_vec3_sub(m4x_mat4_project_point(to_world, middle), eye));
        const float distance = eye.y / fmaxf(-ray.y, 1e-4f);
        const m4x_vec3 sunny = lit(sand, up, 1, distance), shady = lit(sand, up, 0.1f, distance);
        for (int i = y * COLUMNS; i < (y + 1) * COLUMNS; i++) {
            if (to->samples[i].nearness == 0) {
                to->samples[i].color = to->shadowed[i] ? shady : sunny;
            }
        }
    }
}

static uint8_t encode(float light) {
    return (uint8_t)lroundf(255 * powf(fminf(fmaxf(light, 0), 1), 1 / 2.2f));
}

static const uint8_t *develop(const canvas *from) {
    uint8_t(*const pixels)[3] = allocate(WIDTH * HEIGHT, sizeof *pixels);
    for (size_t i = 0; i < WIDTH * HEIGHT; i++) {
        const sample *const corner = from->samples + (i / WIDTH * COLUMNS + i % WIDTH) * SAMPLES;
        m4x_vec3 mean = {0, 0, 0};
        for (size_t k = 0; k < SAMPLES * SAMPLES; k++) {
            const m4x_vec3 color = corner[k / SAMPLES * COLUMNS + k % SAMPLES].color;
            mean = m4x_vec3_add_scaled(mean, color, 1.0f / (SAMPLES * SAMPLES));
        }
        pixels[i][0] = encode(mean.x), pixels[i][1] = encode(mean.y), pixels[i][2] = encode(mean.z);
    }
    return (const uint8_t *)pixels;
}

static void append(void *file, void *bytes, int size) { fwrite(bytes, 1, (size_t)size, file); }

static void save(const uint8_t *pixels, const char *path) {
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        errx(1, "%s: not a regular file", path);
    }
    const size_t size = strlen(path) + sizeof ".part";
    char *const partial = allocate(size, 1);
    snprintf(partial, size, "%s.part", path);
    FILE *const file = fopen(partial, "wb");
    if (!file) {
        err(1, "%s", path);
    }
    const bool written =
        stbi_write_png_to_func(append, file, WIDTH, HEIGHT, 3, pixels, 0) && !ferror(file);
    if (fclose(file) != 0 || !written || rename(partial, path) != 0) {
        warn("%s", path);
        remove(partial);
        exit(1);
    }
}

void draw(const crowd *c, const char *path) {
    canvas picture = {.crowd = c};
    ALLOCATE(picture.samples, COLUMNS * ROWS);
    ALLOCATE(picture.shadowed, COLUMNS * ROWS);
    draw_characters(&picture);
    draw_ground(&picture);
    save(develop(&picture), path);
}
