#include "quat_oracle.h"

#include <math.h>

precise_quat precise(const void *floats, size_t count) {
    precise_quat q = {{0}};
    for (size_t i = 0; i < count; i++) {
        q.v[i] = ((const float *)floats)[i];
    }
    return q;
}

precise_quat precise_sum(precise_quat a, double a_weight, precise_quat b, double b_weight) {
    for (size_t i = 0; i < 4; i++) {
        a.v[i] = a.v[i] * a_weight + b.v[i] * b_weight;
    }
    return a;
}

double precise_dot(precise_quat a, precise_quat b) {
    return a.v[0] * b.v[0] + a.v[1] * b.v[1] + a.v[2] * b.v[2] + a.v[3] * b.v[3];
}

double precise_length(precise_quat q) { return sqrt(precise_dot(q, q)); }

precise_quat precise_cross(precise_quat a, precise_quat b) {
    precise_quat q = {{0}};
    for (size_t i = 0; i < 3; i++) {
        q.v[i] = a.v[(i + 1) % 3] * b.v[(i + 2) % 3] - a.v[(i + 2) % 3] * b.v[(i + 1) % 3];
    }
    return q;
}

precise_quat precise_conjugate(precise_quat q) {
    return (precise_quat){{-q.v[0], -q.v[1], -q.v[2], q.v[3]}};
}

precise_quat precise_product(precise_quat a, precise_quat b) {
    precise_quat q = precise_sum(precise_sum(a, b.v[3], b, a.v[3]), 1, precise_cross(a, b), 1);
    q.v[3] = precise_dot(a, precise_conjugate(b));
    return q;
}

precise_quat precise_unit(precise_quat q) {
    const double length = precise_length(q);
    return length > 0 ? precise_sum(q, 1 / length, q, 0) : (precise_quat){{0, 0, 0, 1}};
}

precise_quat precise_turn(precise_quat unit_axis, double angle) {
    return precise_sum(unit_axis, sin(angle / 2), (precise_quat){{0, 0, 0, 1}}, cos(angle / 2));
}

precise_quat precise_rotate(precise_quat q, precise_quat v) {
    q = precise_unit(q);
    return precise_product(precise_product(q, v), precise_conjugate(q));
}

precise_quat precise_nlerp(precise_quat a, precise_quat b, double t) {
    return precise_unit(precise_sum(a, 1 - t, b, precise_dot(a, b) < 0 ? -t : t));
}

precise_quat precise_slerp(precise_quat a, precise_quat b, double t) {
    a = precise_unit(a);
    precise_quat step = precise_product(precise_conjugate(a), precise_unit(b));
    const double cosine = step.v[3];
    step.v[3] = 0;
    const double sine = precise_length(step),
                 angle = 2 * atan2(cosine < 0 ? -sine : sine, fabs(cosine));
    return sine > 0 ? precise_product(a, precise_turn(precise_unit(step), t * angle)) : a;
}

precise_quat precise_between(precise_quat from, precise_quat to) {
    const precise_quat axis = precise_cross(from, to);
    if (precise_length(axis) == 0) {
        return precise_unit(axis);
    }
    return precise_turn(precise_unit(axis), atan2(precise_length(axis), precise_dot(from, to)));
}

/* Aims, and then rolls about the line of sight. */
precise_quat precise_look(precise_quat forward, precise_quat up) {
    const precise_quat aim = precise_between((precise_quat){{0, 0, -1}}, forward);
    const precise_quat right = precise_rotate(precise_conjugate(aim), precise_cross(forward, up));
    const double roll = precise_length(right) > 0 ? atan2(right.v[1], right.v[0]) : 0;
    return precise_product(aim, precise_turn((precise_quat){{0, 0, 1}}, roll));
}

precise_quat precise_euler(m4x_vec3 angles, m4x_euler_order order) {
    static const char *const names[] = {
        [M4X_EULER_XYZ] = "XYZ", [M4X_EULER_XZY] = "XZY", [M4X_EULER_YXZ] = "YXZ",
        [M4X_EULER_YZX] = "YZX", [M4X_EULER_ZXY] = "ZXY", [M4X_EULER_ZYX] = "ZYX"};
    precise_quat q = {{0, 0, 0, 1}};
    for (const char *letter = names[order]; *letter; letter++) {
        precise_quat axis = {{0}};
        axis.v[*letter - 'X'] = 1;
        q = precise_product(q, precise_turn(axis, precise(&angles, 3).v[*letter - 'X']));
    }
    return q;
}

void expect_components(expected *want, size_t count, precise_quat q, real error) {
    for (size_t i = 0; i < count; i++) {
        want[i] = (expected){q.v[i], error};
    }
}

void expect_relative(expected *want, size_t count, precise_quat q, real share) {
    for (size_t i = 0; i < count; i++) {
        want[i] = (expected){q.v[i], share * fabs(q.v[i])};
    }
}

void make_unit_quat(void *item, rng *r) { random_unit(item, 4, r); }

void make_blend_quat(void *item, rng *r) {
    const precise_quat centre = {{0.1, -0.7, 0.5, 0.5}};
    make_unit_quat(item, r);
    if (random_below(r, 3) > 0) {
        const double sign = random_below(r, 2) ? -1 : 1, spread = random_scale(r, -26, 0);
        const precise_quat q = precise_unit(precise_sum(centre, sign, precise(item, 4), spread));
        *(m4x_quat *)item = (m4x_quat){(float)q.v[0], (float)q.v[1], (float)q.v[2], (float)q.v[3]};
    }
}

static void resize(float *v, size_t count, float factor) {
    for (size_t i = 0; i < count; i++) {
        v[i] *= factor;
    }
}

static float random_size(rng *r) {
    const uint32_t kind = random_below(r, 16);
    return kind == 0 ? 0 : kind < 8 ? random_scale(r, -90, 90) : random_scale(r, -4, 8);
}

void make_drifted_quat(void *item, rng *r) {
    make_blend_quat(item, r);
    const uint32_t kind = random_below(r, 32);
    if (kind < 8) {
        resize(item, 4, kind == 0 ? random_scale(r, -9, 9) : random_between(r, 0.9978f, 1.0022f));
    }
}

void make_any_size_vec3(void *item, rng *r) {
    random_unit(item, 3, r);
    resize(item, 3, random_size(r));
}

void make_any_size_vec4(void *item, rng *r) {
    random_unit(item, 4, r);
    resize(item, 4, random_size(r));
}
