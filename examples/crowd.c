#include "crowd.h"

#include "frame.h"
#include "memory.h"

#include <err.h>
#include <math.h>

/* From 0 to 1, and the same on every run. */
static float next_random(uint32_t *state) {
    *state = *state * 1664525u + 1013904223u;
    return (float)(*state >> 8) * 0x1p-24f;
}

static void pose(character *c, const skeleton *s, size_t clip, float phase) {
    const float time = phase * (KEYS_PER_CLIP - 1);
    const size_t key = (size_t)time;
    c->key = s->poses + (clip * KEYS_PER_CLIP + key) * s->node_count;
    c->next_key = c->key + s->node_count;
    c->progress = time - (float)key;
}

/* What stands the model on the origin, with a diagonal of 1 in its first pose. */
static m4x_affine fit_to_unit(m4x_vec3 *size, const model *m, const char *path) {
    character alone = {.placement = m4x_affine_identity()};
    pose(&alone, &m->skeleton, 0, 0);
    const exact_vertex *const vertices =
        skin_in_double(create_double_scratch(m), &alone, m4x_mat4_identity());
    m4x_aabb box = m4x_aabb_empty();
    for (size_t i = 0; i < m->vertex_count; i++) {
        const double *const exact = vertices[i].position;
        const m4x_vec3 p = {(float)exact[0], (float)exact[1], (float)exact[2]};
        if (!isfinite(p.x + p.y + p.z)) {
            errx(1, "%s: a vertex or a transform is not finite", path);
        }
        box = m4x_aabb_merge(box, (m4x_aabb){p, p});
    }
    const float scale = 1 / m4x_vec3_distance(box.min, box.max);
    if (!isnormal(scale)) {
        errx(1, "%s: its size is zero, or too large for floats", path);
    }
    *size = m4x_vec3_scale(m4x_vec3_sub(box.max, box.min), scale);
    const m4x_vec3 low = m4x_vec3_scale(box.min, scale);
    return m4x_affine_from_trs((m4x_trs){{-low.x - size->x / 2, -low.y, -low.z - size->z / 2},
                                         m4x_quat_identity(),
                                         {scale, scale, scale}});
}

static void aim_camera(crowd *c, m4x_vec3 eye, m4x_vec3 target) {
    c->eye = eye;
    c->view_projection =
        m4x_mat4_mul(m4x_perspective(0.55f, (float)WIDTH / HEIGHT, 0.2f, 1000, CLIP),
                     m4x_look_at(eye, target, (m4x_vec3){0, 1, 0}, CLIP));
}

/* A wedge that widens away from the camera. Row r has r + 1 places. */
static void spread_out(crowd *c, m4x_affine fit, m4x_vec3 size) {
    static const m4x_vec3 tints[] = {{1.3f, 0.42f, 0.16f},
                                     {1.35f, 0.8f, 0.25f},
                                     {1.3f, 1.2f, 1.0f},
                                     {0.16f, 0.55f, 0.65f},
                                     {0.7f, 0.2f, 0.14f}};
    const float spacing = 0.3f + 0.7f * fmaxf(size.x, size.z);
    uint32_t seed = 1;
    for (size_t i = 0, row = 0, place = 0; i < c->count; i++, place++) {
        if (place > row) {
            row++, place = 0;
        }
        character *const one = c->characters + i;
        const float x = (float)place - (float)row / 2 + 0.3f * next_random(&seed);
        const float z = -(float)row + 0.3f * next_random(&seed);
        const float turn = 0.55f + 0.4f * next_random(&seed),
                    scale = 0.85f + 0.25f * next_random(&seed);
        const m4x_trs spot = {{x * spacing * 1.15f, 0, z * spacing * 0.8f},
                              m4x_quat_from_axis_angle((m4x_vec3){0, 1, 0}, turn),
                              {scale, scale, scale}};
        one->placement = m4x_affine_mul(m4x_affine_from_trs(spot), fit);
        one->tint = tints[(size_t)(next_random(&seed) * 5)];
        pose(one, &c->model->skeleton, i % c->model->skeleton.clip_count,
             next_random(&seed) * 0.999f);
    }
    aim_camera(c, (m4x_vec3){0, 1.15f + size.y, 3.2f}, (m4x_vec3){0, size.y / 2, -1.8f});
}

crowd gather_crowd(const model *m, size_t count, const char *path) {
    crowd c = {.model = m, .count = count};
    ALLOCATE(c.characters, count);
    m4x_vec3 size;
    const m4x_affine fit = fit_to_unit(&size, m, path);
    if (count > 1) {
        spread_out(&c, fit, size);
    } else {
        c.characters[0] = (character){.placement = fit, .tint = {1, 1, 1}};
        pose(c.characters, &m->skeleton, 0, 0);
        const float distance = 0.8f + 0.9f * size.y;
        aim_camera(&c, (m4x_vec3){0.6f * distance, size.y / 2 + 0.5f * distance, distance},
                   (m4x_vec3){0, size.y * 0.45f, 0});
    }
    return c;
}
