#include "scene.h"

#include <mat4x/mat4x.h>

static void aim(shot *s, rng *r) {
    m4x_vec3 line;
    make_vec3(&s->eye, r);
    make_vec3(&line, r);
    make_vec3(&s->up, r);
    s->eye = m4x_vec3_scale(s->eye, random_scale(r, -8, 14));
    s->target = m4x_vec3_add(s->eye, line);
    if (random_below(r, 4) == 0) { /* a steep view */
        s->up = m4x_vec3_add_scaled(line, s->up, random_scale(r, -16, 0));
    }
    s->view = m4x_look_at(s->eye, s->target, s->up, s->clip);
}

static void choose_lens(shot *s, rng *r) {
    s->kind = (lens_kind)random_below(r, 3);
    s->fov_y = random_between(r, 0.1f, 1.6f);
    s->aspect = random_between(r, 0.5f, 1.6f);
    s->z_near = random_scale(r, -10, 4);
    s->z_far = s->z_near * random_scale(r, 1, 14);
    if (s->kind != ORTHOGRAPHIC && random_below(r, 4) == 0) {
        s->z_far = M4X_FAR_INFINITE;
    }
    s->left = s->z_near * random_between(r, -1, 0.2f);
    s->right = s->z_near * random_between(r, 0.3f, 1);
    s->bottom = s->z_near * random_between(r, -1, -0.3f);
    s->top = s->z_near * random_between(r, -0.2f, 1);
    s->projection = s->kind == PERSPECTIVE
                        ? m4x_perspective(s->fov_y, s->aspect, s->z_near, s->z_far, s->clip)
                        : (s->kind == OFF_CENTER ? m4x_perspective_off_center : m4x_orthographic)(
                              s->left, s->right, s->bottom, s->top, s->z_near, s->z_far, s->clip);
}

void make_shot(void *item, rng *r) {
    shot *const s = item;
    s->clip = random_below(r, CLIP_COUNT);
    aim(s, r);
    choose_lens(s, r);
    s->viewport.x = (float)random_below(r, 100);
    s->viewport.y = (float)random_below(r, 100);
    s->viewport.width = (float)(200 + random_below(r, 3000));
    s->viewport.height = (float)(200 + random_below(r, 2000));
    s->window.x = random_between(r, s->viewport.x, s->viewport.x + s->viewport.width);
    s->window.y = random_between(r, s->viewport.y, s->viewport.y + s->viewport.height);
    s->window.z = random_between(r, 0.001f, 0.999f);
}

void make_box(void *item, rng *r) {
    float *const sides = item;
    make_vec3(sides, r);
    for (size_t i = 0; i < 3; i++) {
        sides[i + 3] = random_between(r, sides[i], (float)((int)sides[i] + 32));
    }
}

void make_sphere(void *item, rng *r) {
    m4x_sphere *const sphere = item;
    make_vec3(&sphere->center, r);
    sphere->radius = random_scale(r, -6, 4);
}

void make_placement(void *item, rng *r) {
    float *const m = item;
    make_world_mat4(item, r);
    if (random_below(r, 3) == 0) {
        for (size_t i = 0; i < 12; i++) {
            m[i] = i % 4 < 3 ? random_between(r, -2, 2) : 0;
        }
    }
}

void make_affine_placement(void *item, rng *r) {
    m4x_mat4 m;
    make_placement(&m, r);
    *(m4x_affine *)item = top_rows_of(&m);
}

m4x_affine top_rows_of(const m4x_mat4 *m) {
    m4x_affine rows;
    for (size_t i = 0; i < 12; i++) {
        rows.rows[i / 4][i % 4] = m->m[i / 4 + 4 * (i % 4)];
    }
    return rows;
}

m4x_mat4 with_bottom_row(const m4x_affine *m) {
    m4x_mat4 whole = {.m[15] = 1};
    for (size_t i = 0; i < 12; i++) {
        whole.m[i / 4 + 4 * (i % 4)] = m->rows[i / 4][i % 4];
    }
    return whole;
}
