/* mat4x/bounds.h. Where a result may err only outward, the oracle gives the middle of that range.
 */
#include "operation.h"
#include "scene.h"

#include <math.h>
#include <stdlib.h>

#define BOX ITEM(m4x_aabb, 1)
#define SPHERE ITEM(m4x_sphere, 1)

static real size(real a) { return a < 0 ? -a : a; }

static real sum_of_sizes(const float *v) { return size(v[0]) + size(v[1]) + size(v[2]); }

static expected from_to(real from, real to) {
    return (expected){(from + to) / 2, size(to - from) / 2};
}

/* Tries all eight corners. */
static void expect_box(expected *want, m4x_affine m, const float *box) {
    for (size_t side = 0; side < 6; side++) {
        const float *const row = m.rows[side % 3];
        const real outward = side < 3 ? -1 : 1;
        real farthest = -INFINITY;
        for (size_t corner = 0; corner < 8; corner++) {
            real value = row[3], terms = size(row[3]);
            for (size_t i = 0; i < 3; i++) {
                const real term = (real)row[i] * box[i + 3 * (corner >> i & 1)];
                value += term;
                terms += size(term);
            }
            if (outward * value > farthest) {
                farthest = outward * value;
                want[side] = from_to(value, value + outward * 14 * U * terms);
            }
        }
    }
}

static void mat4_box(const caller *m4x, const call *c) {
    OUTPUT(m4x_aabb) = m4x->mat4_transform_aabb(ITEM(m4x_mat4, 0), BOX);
}
static void mat4_boxes(const call *c) {
    m4x_mat4_transform_aabb_array(c->out, c->in[0], c->in[1], c->count);
}
static void mat4_box_oracle(expected *want, const call *c) {
    expect_box(want, top_rows_of(c->in[0]), c->in[1]);
}

static void affine_box(const caller *m4x, const call *c) {
    OUTPUT(m4x_aabb) = m4x->affine_transform_aabb(ITEM(m4x_affine, 0), BOX);
}
static void affine_boxes(const call *c) {
    m4x_affine_transform_aabb_array(c->out, c->in[0], c->in[1], c->count);
}
static void affine_box_oracle(expected *want, const call *c) {
    expect_box(want, ITEM(m4x_affine, 0), c->in[1]);
}

/* The largest singular value, from the roots of the characteristic cubic of the columns' dot
 * products. Says too whether the columns are perpendicular. */
static real largest_stretch(m4x_affine m, bool *sheared) {
    real g[3][3] = {{0}};
    for (size_t i = 0; i < 27; i++) {
        g[i / 9][i / 3 % 3] += (real)m.rows[i % 3][i / 9] * m.rows[i % 3][i / 3 % 3];
    }
    const real mean = (g[0][0] + g[1][1] + g[2][2]) / 3, xy = g[0][1], yz = g[1][2], zx = g[2][0];
    const real x = g[0][0] - mean, y = g[1][1] - mean, z = g[2][2] - mean;
    const real spread =
        sqrt((double)((x * x + y * y + z * z + 2 * (xy * xy + yz * yz + zx * zx)) / 6));
    const real determinant = x * y * z + 2 * xy * yz * zx - x * yz * yz - y * zx * zx - z * xy * xy;
    const double cosine = fmax(-1, fmin(1, (double)(determinant / (2 * spread * spread * spread))));
    *sheared = size(xy) + size(yz) + size(zx) > 1e-5 * mean;
    return sqrt((double)(mean + 2 * spread * cos(acos(cosine) / 3)));
}

static void expect_sphere(expected *want, m4x_affine m, const float *sphere) {
    bool sheared;
    const real stretch = largest_stretch(m, &sheared), radius = stretch * sphere[3];
    real padding = 40 * U * radius + 6 * U * stretch * sum_of_sizes(sphere);
    for (size_t row = 0; row < 3; row++) {
        want[row] = (expected){0, 0};
        for (size_t i = 0; i < 4; i++) {
            const real term = (real)m.rows[row][i] * (i < 3 ? sphere[i] : 1);
            want[row].value += term;
            want[row].error += 4 * U * size(term);
        }
        padding += 3 * U * size(want[row].value);
    }
    want[3] = from_to(radius, (radius + padding) * (sheared ? 1.17 : 1));
}

static void mat4_sphere(const caller *m4x, const call *c) {
    OUTPUT(m4x_sphere) = m4x->mat4_transform_sphere(ITEM(m4x_mat4, 0), SPHERE);
}
static void mat4_spheres(const call *c) {
    m4x_mat4_transform_sphere_array(c->out, c->in[0], c->in[1], c->count);
}
static void mat4_sphere_oracle(expected *want, const call *c) {
    expect_sphere(want, top_rows_of(c->in[0]), c->in[1]);
}

static void affine_sphere(const caller *m4x, const call *c) {
    OUTPUT(m4x_sphere) = m4x->affine_transform_sphere(ITEM(m4x_affine, 0), SPHERE);
}
static void affine_spheres(const call *c) {
    m4x_affine_transform_sphere_array(c->out, c->in[0], c->in[1], c->count);
}
static void affine_sphere_oracle(expected *want, const call *c) {
    expect_sphere(want, ITEM(m4x_affine, 0), c->in[1]);
}

/* A shot whose projection includes its view. */
static void make_combined_shot(void *item, rng *r) {
    shot *const s = item;
    make_shot(s, r);
    s->projection = m4x_mat4_mul(s->projection, s->view);
}
static void planes(const caller *m4x, const call *c) {
    OUTPUT(m4x_frustum) = m4x->frustum_from_mat4(ITEM(shot, 0).projection, ITEM(shot, 0).clip);
}
static void planes_oracle(expected *want, const call *c) {
    const shot *const s = c->in[0];
    for (size_t face = 0; face < 6; face++, want += 4) {
        const size_t axis = face / 2;
        const m4x_clip flips[3] = {0, M4X_CLIP_Y_DOWN, M4X_CLIP_REVERSED_Z};
        const bool upper = (face % 2 == 1) != ((s->clip & flips[axis]) != 0);
        const real bound = axis == 2 && !upper && s->clip & M4X_CLIP_ZERO_TO_ONE ? 0 : 1;
        real square = 0;
        for (size_t i = 0; i < 4; i++) {
            const real w = bound * s->projection.m[4 * i + 3],
                       entry = s->projection.m[4 * i + axis];
            const real moved = i == 3 ? 4 * U * (size(w) + size(entry)) : 0;
            want[i] = (expected){w * (1 + 4 * U) + (upper ? -entry : entry) + moved,
                                 2 * U * (size(w) + size(entry))};
            square += i < 3 ? want[i].value * want[i].value : 0;
        }
        for (size_t i = 0; i < 4; i++) {
            const real length = sqrt((double)square), value = want[i].value / length;
            want[i] = face == 5 && s->z_far == M4X_FAR_INFINITE
                          ? (expected){i == 3, 0}
                          : (expected){value, 8 * U * size(value) + want[i].error / length};
        }
    }
}

/* Any six planes, between which lie about a fifth of the volumes. */
static void make_planes(void *item, rng *r) {
    for (float *plane = item; plane < (float *)item + 24; plane += 4) {
        random_unit(plane, 3, r);
        plane[3] = random_between(r, 10, 70);
    }
}

/* A list of indices becomes a 1 or a 0 for each item. */
static void mark_visible(const call *c, bool boxes) {
    uint32_t *const visible = malloc(c->count * sizeof *visible + 1);
    const size_t found = boxes ? m4x_cull_aabbs(visible, c->in[0], c->in[1], 0, c->count)
                               : m4x_cull_spheres(visible, c->in[0], c->in[1], 0, c->count);
    for (size_t i = 0, next = 0; i < c->count; i++) {
        const bool listed = next < found && visible[next] == i;
        ((float *)c->out)[i] = listed;
        next += listed;
    }
    free(visible);
}

/* The volume is a box with rounded edges. */
static expected expect_visible(const float *planes, const float *low, const float *high,
                               real radius, real margin) {
    real least = INFINITY;
    for (const float *plane = planes; plane < planes + 24; plane += 4) {
        real distance = plane[3] + radius;
        for (size_t i = 0; i < 3; i++) {
            distance += (real)plane[i] * (plane[i] < 0 ? low : high)[i];
        }
        least = distance < least ? distance : least;
    }
    return from_to(least >= 0, least >= -margin);
}

static void box_visible(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->aabb_is_visible(c->in[0], BOX);
}
static void cull_boxes(const call *c) { mark_visible(c, true); }
static void box_visible_oracle(expected *want, const call *c) {
    const float *const box = c->in[1];
    *want = expect_visible(c->in[0], box, box + 3, 0,
                           32 * U * (sum_of_sizes(box) + sum_of_sizes(box + 3)));
}

static void sphere_visible(const caller *m4x, const call *c) {
    OUTPUT(float) = m4x->sphere_is_visible(c->in[0], SPHERE);
}
static void cull_spheres(const call *c) { mark_visible(c, false); }
static void sphere_visible_oracle(expected *want, const call *c) {
    const float *const s = c->in[1];
    *want = expect_visible(c->in[0], s, s, s[3], 32 * U * (sum_of_sizes(s) + 2 * s[3]));
}

#define MAT4S {sizeof(m4x_mat4), .make = make_placement}
#define AFFINES {sizeof(m4x_affine), .make = make_affine_placement}
#define FRUSTUM {sizeof(m4x_frustum), make_planes, .shared = true}
#define BOXES(alias) {sizeof(m4x_aabb), make_box, .in_place = (alias)}
#define SPHERES(alias) {sizeof(m4x_sphere), make_sphere, .in_place = (alias)}

const operation bounds_operations[] = {
    {"mat4_transform_aabb", sizeof(m4x_aabb), .in = {MAT4S, BOXES(true)}, mat4_box, mat4_boxes,
     mat4_box_oracle, 0xEE3F3011, 0xDB31B457},
    {"affine_transform_aabb", sizeof(m4x_aabb), .in = {AFFINES, BOXES(true)}, affine_box,
     affine_boxes, affine_box_oracle, 0xEE3F3011, 0xDB31B457},
    {"mat4_transform_sphere", sizeof(m4x_sphere), .in = {MAT4S, SPHERES(true)}, mat4_sphere,
     mat4_spheres, mat4_sphere_oracle, 0x9DF05108, 0xA246B939},
    {"affine_transform_sphere", sizeof(m4x_sphere), .in = {AFFINES, SPHERES(true)}, affine_sphere,
     affine_spheres, affine_sphere_oracle, 0x9DF05108, 0xA246B939},
    {"frustum_from_mat4", sizeof(m4x_frustum), .in = {{sizeof(shot), .make = make_combined_shot}},
     planes, NULL, planes_oracle, 0xD09E323E, 0},
    {"cull_aabbs", sizeof(float), .in = {FRUSTUM, BOXES(false)}, box_visible, cull_boxes,
     box_visible_oracle, 0x71406509, 0x71406509},
    {"cull_spheres", sizeof(float), .in = {FRUSTUM, SPHERES(false)}, sphere_visible, cull_spheres,
     sphere_visible_oracle, 0xD80AF2C0, 0xD80AF2C0},
    {0},
};
