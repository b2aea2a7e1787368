/* The functions of mat4x/camera.h that are too large or too rarely needed to inline. */
#include "library.h"

#include <mat4x/camera.h>

static double size_of(double a) { return a < 0 ? -a : a; }

static double square_of(const double *v) { return v[0] * v[0] + v[1] * v[1] + v[2] * v[2]; }

/* Any size will do but zero. */
static m4x_vec3 direction_of(const double *v) {
    const double size = size_of(v[0]) + size_of(v[1]) + size_of(v[2]);
    return m4x_vec3_normalize(
        (m4x_vec3){(float)(v[0] / size), (float)(v[1] / size), (float)(v[2] / size)});
}

m4x_mat4 m4x_look_at_slow(m4x_vec3 tail, m4x_vec3 head, m4x_vec3 up) {
    double line[3] = {(double)head.x - tail.x, (double)head.y - tail.y, (double)head.z - tail.z};
    if (square_of(line) == 0) {
        line[2] = 1;
    }
    const double top[3] = {up.x, up.y, up.z};
    const double side[3] = {top[1] * line[2] - top[2] * line[1],
                            top[2] * line[0] - top[0] * line[2],
                            top[0] * line[1] - top[1] * line[0]};
    const m4x_vec3 z = direction_of(line);
    m4x_vec3 x;
    if (square_of(side) > 0x1p-48 * square_of(top) * square_of(line)) {
        x = direction_of(side);
    } else {
        const m4x_vec3 other_up = z.x * z.x > 0.5f ? (m4x_vec3){0, 1, 0} : (m4x_vec3){0, z.z, -z.y};
        x = m4x_vec3_normalize(m4x_vec3_cross(other_up, z));
    }
    const m4x_vec3 y = m4x_vec3_cross(z, x);
    return (m4x_mat4){{x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0, 0, 0, 0, 1}};
}

m4x_vec3 m4x_preimage_slow(const m4x_mat4 *m, m4x_vec3 image) {
    m4x_mat4 inverse;
    m4x_mat4_inverse_slow(&inverse, m);
    return m4x_mat4_project_point(inverse, image);
}

static m4x_f4 transform(const m4x_mat4 *m, m4x_f4 v) {
    return m4x_f4_from_vec4(m4x_mat4_transform(*m, m4x_f4_to_vec4(v)));
}

/* Each end is a rectangle whose half edges are those of the clip volume, times the w there. */
bool m4x_frustum_corners(m4x_vec3 corners[8], m4x_mat4 view, m4x_mat4 projection, float z_near,
                         float z_far, m4x_clip clip) {
    m4x_mat4 to_view, to_world;
    if (!m4x_projection_inverse(&to_view, projection) || !m4x_mat4_inverse(&to_world, view)) {
        for (size_t i = 0; i < 8; i++) {
            corners[i] = (m4x_vec3){0, 0, 0};
        }
        return false;
    }
    const m4x_f4 zero = m4x_f4_splat(0.0f);
    const m4x_f4 right =
        transform(&to_world, M4X_F4_SHUFFLE(m4x_f4_load(to_view.m), zero, 0, 1, 0, 0));
    const m4x_f4 top =
        transform(&to_world, M4X_F4_SHUFFLE(m4x_f4_load(to_view.m + 4), zero, 0, 1, 0, 0));
    M4X_UNROLL
    for (size_t end = 0; end < 2; end++) {
        const float distance =
            m4x_f1_max(m4x_f1_min(end ? z_far : z_near, M4X_HUGE_LENGTH), -M4X_HUGE_LENGTH);
        const m4x_f4 on_axis = m4x_f4_set(0.0f, 0.0f, distance * m4x_clip_forward(clip), 1.0f);
        const m4x_f4 in_clip = transform(&projection, on_axis), w = M4X_F4_LANE(in_clip, 3);
        const m4x_f4 in_view = transform(&to_view, M4X_F4_SHUFFLE(zero, in_clip, 0, 0, 2, 3));
        const m4x_f4 center = transform(&to_world, M4X_F4_SHUFFLE(in_view, on_axis, 0, 1, 2, 3));
        const m4x_f4 across = m4x_f4_mul(right, w);
        const m4x_f4 upward = m4x_f4_mul(top, m4x_f4_mul(w, m4x_f4_splat(m4x_clip_top(clip))));
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            const m4x_f4 edge = i & 2 ? m4x_f4_add(center, upward) : m4x_f4_sub(center, upward);
            corners[4 * end + i] =
                m4x_f4_to_vec3(i & 1 ? m4x_f4_add(edge, across) : m4x_f4_sub(edge, across));
        }
    }
    return true;
}
