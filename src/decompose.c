/* m4x_mat4_decompose() for zero or extreme scale, shear and perspective. */
#include "library.h"

#include <mat4x/transform.h>

enum { MAX_SWEEPS = 64 };

/* A fit has settled when no sweep turns it by more than this. */
static const float settled_angle = 2 * FLT_EPSILON;

/* A direction closer than this to an axis says nothing reliable about what is square to it. */
static const float least_sine = 64 * FLT_EPSILON;

typedef struct column {
    m4x_vec3 direction; /* of unit length, or zero */
    float length;
} column;

static bool is_finite(float x) { return (m4x_f1_bits(x) & 0x7F800000) != 0x7F800000; }

/* Writes `v` made square to the unit vector `axis`, or returns false if too little of it is. */
static bool square_up(m4x_vec3 *out, m4x_vec3 v, m4x_vec3 axis) {
    const m4x_vec3 normal = m4x_vec3_cross(axis, v);
    *out = m4x_vec3_normalize(m4x_vec3_cross(normal, axis));
    return m4x_vec3_length_squared(normal) > least_sine * least_sine;
}

/* A right-handed frame along the longest column, and then as near to the others as it can be.
 * Where the columns leave it free, it keeps to the coordinate axes. */
static void find_frame(m4x_vec3 *axes, const column *columns) {
    static const m4x_vec3 unit[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    size_t first = 0;
    for (size_t i = 1; i < 3; i++) {
        first = columns[i].length > columns[first].length ? i : first;
    }
    axes[first] = columns[first].length > 0 ? columns[first].direction : unit[first];

    const size_t j = (first + 1) % 3, k = (first + 2) % 3;
    const size_t longer = columns[k].length > columns[j].length ? k : j, shorter = j + k - longer;
    const m4x_vec3 candidates[4] = {columns[longer].direction, columns[shorter].direction,
                                    unit[longer], unit[shorter]};
    size_t second = longer;
    for (size_t i = 0; i < 4; i++) {
        second = i % 2 ? shorter : longer;
        if (square_up(axes + second, candidates[i], axes[first])) {
            break;
        }
    }
    const size_t third = 3 - first - second;
    axes[third] = m4x_vec3_cross(axes[(third + 1) % 3], axes[(third + 2) % 3]);
}

/* The best scale for an axis is its dot product with its column, so the best frame makes the sum of
 * their squares largest. Turns two axes in their plane to do that, and returns the angle's sine. */
static float turn_to_fit(m4x_vec3 *u, m4x_vec3 *v, column a, column b) {
    const m4x_vec2 weights = m4x_vec2_normalize((m4x_vec2){a.length, b.length});
    const float ua = m4x_vec3_dot(*u, a.direction) * weights.x,
                va = m4x_vec3_dot(*v, a.direction) * weights.x,
                ub = m4x_vec3_dot(*u, b.direction) * weights.y,
                vb = m4x_vec3_dot(*v, b.direction) * weights.y;
    const m4x_vec2 twice = {(ua * ua + vb * vb) - (va * va + ub * ub), 2 * (ua * va - ub * vb)};
    const float size = m4x_vec2_length(twice);
    if (size < FLT_MIN) {
        return 0;
    }
    const m4x_vec2 turn = m4x_vec2_normalize(twice.x >= 0 ? (m4x_vec2){size + twice.x, twice.y}
                                                          : (m4x_vec2){twice.y, size - twice.x});
    const m4x_vec3 old_u = *u;
    *u = m4x_vec3_add_scaled(m4x_vec3_scale(old_u, turn.x), *v, turn.y);
    *v = m4x_vec3_add_scaled(m4x_vec3_scale(*v, turn.x), old_u, -turn.y);
    return turn.y;
}

static void fit_frame(m4x_vec3 *axes, const column *columns) {
    bool settled = false;
    for (int sweep = 0; sweep < MAX_SWEEPS && !settled; sweep++) {
        settled = true;
        for (size_t i = 0; i < 3; i++) {
            const size_t j = (i + 1) % 3;
            const float sine = turn_to_fit(axes + i, axes + j, columns[i], columns[j]);
            settled &= m4x_f1_abs(sine) <= settled_angle;
        }
    }
}

static bool read_columns(column *columns, const m4x_mat4 *m) {
    bool finite = true;
    for (size_t i = 0; i < 16; i++) {
        finite &= is_finite(m->m[i]);
    }
    for (size_t i = 0; i < 3 && finite; i++) {
        const m4x_vec3 v = m4x_axis_of(m, i);
        columns[i] = (column){m4x_vec3_normalize(v), m4x_vec3_length(v)};
        finite = is_finite(columns[i].length);
    }
    return finite;
}

static bool has_shear(const column *columns) {
    bool sheared = false;
    for (size_t i = 0; i < 3; i++) {
        const float cosine = m4x_vec3_dot(columns[i].direction, columns[(i + 1) % 3].direction);
        sheared |= m4x_f1_abs(cosine) > M4X_SHEAR_TOLERANCE;
    }
    return sheared;
}

static bool has_perspective(const m4x_mat4 *m) {
    return m4x_f1_abs(m->m[3]) > 0 || m4x_f1_abs(m->m[7]) > 0 || m4x_f1_abs(m->m[11]) > 0 ||
           m4x_f1_abs(m->m[15] - 1) > M4X_SHEAR_TOLERANCE;
}

bool m4x_mat4_decompose_slow(m4x_trs *out, const m4x_mat4 *m) {
    column columns[3];
    if (!read_columns(columns, m)) {
        *out = (m4x_trs){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
        return false;
    }
    m4x_vec3 axes[3];
    const bool sheared = has_shear(columns);
    find_frame(axes, columns);
    if (sheared) {
        fit_frame(axes, columns);
    }
    /* Half turns move every negative scale to x. */
    for (size_t i = 1; i < 3; i++) {
        if (m4x_vec3_dot(axes[i], columns[i].direction) < 0) {
            axes[i] = m4x_vec3_negate(axes[i]);
            axes[0] = m4x_vec3_negate(axes[0]);
        }
    }
    float scale[3];
    for (size_t i = 0; i < 3; i++) {
        axes[i] = m4x_vec3_normalize(axes[i]);
        const float cosine = m4x_vec3_dot(axes[i], columns[i].direction);
        const float size = columns[i].length * (sheared ? m4x_f1_min(m4x_f1_abs(cosine), 1) : 1);
        scale[i] = i == 0 && cosine < 0 ? -size : size;
    }
    *out = (m4x_trs){m4x_axis_of(m, 3),
                     m4x_quat_normalize(m4x_quat_from_unit_axes(axes[0], axes[1], axes[2])),
                     {scale[0], scale[1], scale[2]}};
    return !sheared && !has_perspective(m);
}
