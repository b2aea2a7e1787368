/* mat4x/camera.h. */
#include "mat4_oracle.h"
#include "scene.h"

#include <math.h>

#define S ITEMS(shot, 0)
#define HAS(flag) ((S->clip & M4X_CLIP_##flag) != 0)
#define EDGES S->left, S->right, S->bottom, S->top, S->z_near, S->z_far, S->clip
#define CAMERA S->view, S->projection, S->viewport, S->clip

static real size(real a) { return a < 0 ? -a : a; }

static real sum_of_sizes(m4x_vec3 v) { return size(v.x) + size(v.y) + size(v.z); }

static void normalize(real *v) {
    const real length = sqrt((double)(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]));
    for (size_t i = 0; i < 3; i++) {
        v[i] /= length;
    }
}

static void unit_cross(real *out, const real *a, const real *b) {
    for (size_t i = 0; i < 3; i++) {
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
    normalize(out);
}

static void look_at(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->look_at(S->eye, S->target, S->up, S->clip);
}
static void look_at_inverse(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->look_at_inverse(S->eye, S->target, S->up, S->clip);
}
static void look_at_inverse_oracle(expected *want, const call *c) {
    const real sign = HAS(LEFT_HANDED) ? -1 : 1, up[3] = {S->up.x, S->up.y, S->up.z};
    real axes[4][3] = {[2] = {sign * ((real)S->eye.x - S->target.x),
                              sign * ((real)S->eye.y - S->target.y),
                              sign * ((real)S->eye.z - S->target.z)},
                       {S->eye.x, S->eye.y, S->eye.z}};
    normalize(axes[2]);
    unit_cross(axes[0], up, axes[2]);
    unit_cross(axes[1], axes[2], axes[0]);
    for (size_t i = 0; i < 16; i++) {
        want[i] = i % 4 < 3 ? (expected){axes[i / 4][i % 4], i < 12 ? 24 * U : 0}
                            : (expected){i == 15, 0};
    }
}
static void look_at_oracle(expected *want, const call *c) {
    expected camera[16];
    look_at_inverse_oracle(camera, c);
    for (size_t i = 0; i < 16; i++) {
        want[i] = i % 4 < 3 ? camera[i / 4 + 4 * (i % 4)] : camera[i];
    }
    for (size_t row = 0; row < 3; row++) {
        want[12 + row].error = 28 * U * sum_of_sizes(S->eye);
        for (size_t i = 0; i < 3; i++) {
            want[12 + row].value -= camera[4 * row + i].value * camera[12 + i].value;
        }
    }
}

/* Starts from OpenGL's matrix, and changes one convention at a time. */
static void expect_projection(expected *want, const call *c, real *m, real error) {
    for (real *column = m; column < m + 16; column += 4) {
        column[2] *= HAS(REVERSED_Z) ? -1 : 1;
        column[2] = HAS(ZERO_TO_ONE) ? (column[2] + column[3]) / 2 : column[2];
        column[1] *= HAS(Y_DOWN) ? -1 : 1;
    }
    for (size_t i = 0; i < 16; i++) {
        want[i] = (expected){i / 4 == 2 && HAS(LEFT_HANDED) ? -m[i] : m[i], error * size(m[i])};
    }
}

static void expect_frustum(expected *want, const call *c, real l, real r, real b, real t,
                           real error) {
    const real n = S->z_near, f = S->z_far;
    const bool infinite = S->z_far == M4X_FAR_INFINITE;
    real m[16] = {[0] = 2 * n / (r - l),
                  [5] = 2 * n / (t - b),
                  [8] = (r + l) / (r - l),
                  [9] = (t + b) / (t - b),
                  [10] = infinite ? -1 : (f + n) / (n - f),
                  [11] = -1,
                  [14] = infinite ? -2 * n : 2 * f * n / (n - f)};
    expect_projection(want, c, m, error);
}

static void perspective(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->perspective(S->fov_y, S->aspect, S->z_near, S->z_far, S->clip);
}
static void perspective_oracle(expected *want, const call *c) {
    const real top = S->z_near * (real)tan(S->fov_y / 2.0), right = top * S->aspect;
    expect_frustum(want, c, -right, right, -top, top, 6 * U);
}

static void off_center(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->perspective_off_center(EDGES);
}
static void off_center_oracle(expected *want, const call *c) {
    expect_frustum(want, c, S->left, S->right, S->bottom, S->top, 4 * U);
}

static void make_finite_shot(void *item, rng *r) {
    do {
        make_shot(item, r);
    } while (((shot *)item)->z_far == M4X_FAR_INFINITE);
}
static void orthographic(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) = m4x->orthographic(EDGES);
}
static void orthographic_oracle(expected *want, const call *c) {
    const real l = S->left, r = S->right, b = S->bottom, t = S->top, n = S->z_near, f = S->z_far;
    real m[16] = {[0] = 2 / (r - l),
                  [5] = 2 / (t - b),
                  [10] = 2 / (n - f),
                  [12] = (l + r) / (l - r),
                  (b + t) / (b - t),
                  (n + f) / (n - f),
                  1};
    expect_projection(want, c, m, 4 * U);
}

/* Mostly projections, turned any way, with some matrices that have no such form. */
static void make_projection(void *item, rng *r) {
    shot s;
    make_shot(&s, r);
    *(m4x_mat4 *)item = m4x_projection_prerotate(s.projection, random_bits(r), s.clip);
    if (random_below(r, 8) == 0) {
        make_any_mat4(item, r);
    }
}
static void inverse(const caller *m4x, const call *c) {
    m4x->projection_inverse(c->out, ITEM(m4x_mat4, 0));
}
static void inverse_oracle(expected *want, const call *c) { expect_inverse(want, c->in[0]); }

/* How many pixels a step of 1 after the divide is, along x or y. */
static real pixels_per_unit(const call *c, size_t axis) {
    return axis == 0 ? S->viewport.width / 2.0L
                     : S->viewport.height / (HAS(TOP_LEFT) == HAS(Y_DOWN) ? 2.0L : -2.0L);
}

static real center_pixel(const call *c, size_t axis) {
    return (axis == 0 ? S->viewport.x : S->viewport.y) + size(pixels_per_unit(c, axis));
}

static void jitter(const caller *m4x, const call *c) {
    OUTPUT(m4x_mat4) =
        m4x->projection_jitter(S->projection, (m4x_vec2){S->up.x, S->up.y}, S->viewport, S->clip);
}
static void jitter_oracle(expected *want, const call *c) {
    const real step[4] = {S->up.x / pixels_per_unit(c, 0), S->up.y / pixels_per_unit(c, 1)};
    for (size_t i = 0; i < 16; i++) {
        const real entry = S->projection.m[i], change = step[i % 4] * S->projection.m[i | 3];
        want[i] = (expected){entry + change, 3 * U * (size(entry) + size(change))};
    }
}

/* The point is `target`, which is in front of the eye. */
static void project(const caller *m4x, const call *c) { m4x->project(c->out, S->target, CAMERA); }
static void project_oracle(expected *want, const call *c) {
    expected in_view[4], in_clip[4] = {{0}};
    expect_transform(in_view, 4, &S->view, (m4x_vec4){S->target.x, S->target.y, S->target.z, 1});
    for (size_t i = 0; i < 16; i++) {
        const expected v = in_view[i / 4];
        in_clip[i % 4].value += S->projection.m[i] * v.value;
        in_clip[i % 4].error += size(S->projection.m[i]) * (v.error + 4 * U * size(v.value));
    }
    for (size_t i = 0; i < 3; i++) {
        const real scale = i < 2 ? pixels_per_unit(c, i) : HAS(ZERO_TO_ONE) ? 1 : 0.5L;
        const real center = i < 2 ? center_pixel(c, i) : 1 - scale;
        const real value = in_clip[i].value / in_clip[3].value;
        const real error = (in_clip[i].error + size(value) * in_clip[3].error) /
                           (size(in_clip[3].value) - in_clip[3].error);
        want[i] = (expected){center + scale * value,
                             size(scale) * (error + 3 * U * size(value)) + 2 * U * center};
    }
}

/* The point `distance` in front of the camera that lands on (x, y) after the divide. Its error
 * allows for `blur` in those two. */
static void expect_point(expected *want, const call *c, real x, real y, real distance, real blur) {
    const float *const p = S->projection.m;
    const real z = HAS(LEFT_HANDED) ? distance : -distance, w = p[11] * z + p[15];
    const real v[4] = {(x * w - p[8] * z - p[12]) / p[0], (y * w - p[9] * z - p[13]) / p[5], z, 1};
    const real error = 32 * U * (sum_of_sizes(S->eye) + size(v[0]) + size(v[1]) + size(z)) +
                       blur * w * (1 / size(p[0]) + 1 / size(p[5]));
    expected to_world[16];
    expect_inverse(to_world, &S->view);
    for (size_t row = 0; row < 3; row++) {
        want[row] = (expected){0, error};
        for (size_t i = 0; i < 4; i++) {
            want[row].value += to_world[row + 4 * i].value * v[i];
        }
    }
}

static real distance_at(const call *c, real depth) {
    const float *const p = S->projection.m;
    const real z = HAS(ZERO_TO_ONE) ? depth : 2 * depth - 1;
    return size((p[14] - z * p[15]) / (z * p[11] - p[10]));
}

static void expect_on_ray(expected *want, const call *c, real distance) {
    expect_point(want, c, (S->window.x - center_pixel(c, 0)) / pixels_per_unit(c, 0),
                 (S->window.y - center_pixel(c, 1)) / pixels_per_unit(c, 1), distance, 8 * U);
}

static void expect_unprojected(expected *want, const call *c, real depth) {
    expected moved[3];
    expect_on_ray(want, c, distance_at(c, depth));
    expect_on_ray(moved, c, distance_at(c, HAS(ZERO_TO_ONE) ? depth : depth + U));
    for (size_t i = 0; i < 3; i++) {
        want[i].error += size(moved[i].value - want[i].value);
    }
}

static void unproject(const caller *m4x, const call *c) {
    OUTPUT(m4x_vec3) = m4x->unproject(S->window, CAMERA);
}
static void unproject_oracle(expected *want, const call *c) {
    expect_unprojected(want, c, S->window.z);
}

static void picking_ray(const caller *m4x, const call *c) {
    OUTPUT(m4x_ray) = m4x->picking_ray((m4x_vec2){S->window.x, S->window.y}, CAMERA);
}
static void picking_ray_oracle(expected *want, const call *c) {
    real direction[3];
    expect_unprojected(want, c, HAS(REVERSED_Z));
    expect_on_ray(want + 3, c, 1e12);
    for (size_t i = 0; i < 3; i++) {
        direction[i] = want[3 + i].value - want[i].value;
    }
    normalize(direction);
    for (size_t i = 0; i < 3; i++) {
        want[3 + i] = (expected){direction[i], 32 * U};
    }
}

static void corners(const caller *m4x, const call *c) {
    m4x->frustum_corners(c->out, S->view, S->projection, S->z_near, 100 * S->aspect, S->clip);
}
static void corners_oracle(expected *want, const call *c) {
    const float z_far = 100 * S->aspect;
    for (size_t i = 0; i < 8; i++) {
        expect_point(want + 3 * i, c, i & 1 ? 1 : -1, ((i & 2) != 0) != HAS(Y_DOWN) ? 1 : -1,
                     i & 4 ? z_far : S->z_near, 8 * U);
    }
}

#define SHOTS .in = {{sizeof(shot), .make = make_shot}}

const operation camera_operations[] = {
    {"look_at", sizeof(m4x_mat4), SHOTS, look_at, NULL, look_at_oracle, 0x9579C3A2, 0},
    {"look_at_inverse", sizeof(m4x_mat4), SHOTS, look_at_inverse, NULL, look_at_inverse_oracle,
     0xE6B7DBEB, 0},
    {"perspective", sizeof(m4x_mat4), SHOTS, perspective, NULL, perspective_oracle, 0x4C8126D4, 0},
    {"perspective_off_center", sizeof(m4x_mat4), SHOTS, off_center, NULL, off_center_oracle,
     0xBF07B57C, 0},
    {"orthographic", sizeof(m4x_mat4), .in = {{sizeof(shot), .make = make_finite_shot}},
     orthographic, NULL, orthographic_oracle, 0x53BF28A2, 0},
    {"projection_inverse", sizeof(m4x_mat4), .in = {{sizeof(m4x_mat4), .make = make_projection}},
     inverse, NULL, inverse_oracle, 0x7BD97762, 0},
    {"projection_jitter", sizeof(m4x_mat4), SHOTS, jitter, NULL, jitter_oracle, 0x37CE43C4, 0},
    {"project", sizeof(m4x_vec3), SHOTS, project, NULL, project_oracle, 0xD812417A, 0},
    {"unproject", sizeof(m4x_vec3), SHOTS, unproject, NULL, unproject_oracle, 0xB46F66DE, 0},
    {"picking_ray", sizeof(m4x_ray), SHOTS, picking_ray, NULL, picking_ray_oracle, 0x0F145348, 0},
    {"frustum_corners", 8 * sizeof(m4x_vec3), SHOTS, corners, NULL, corners_oracle, 0xF942AC7E, 0},
    {0},
};
