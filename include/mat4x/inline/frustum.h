/* The frustum planes and visibility tests of bounds.h. A single test has one plane per lane, and
 * src/kernels/cull.h has one volume per lane; both use the m4x_fw helpers here. */
#ifndef M4X_INLINE_FRUSTUM_H
#define M4X_INLINE_FRUSTUM_H

#include "../bounds.h"
#include "clip.h"
#include "geometry.h"

#if M4X_DEFINE_CHECKED

#define M4X_MATRIX_NOISE 2.38418579e-7f /* 4u: what building a view-projection does to an entry */
#define M4X_CULL_MARGIN 9.53674316e-7f  /* 16u: outweighs the rounding of a plane and a distance */

/* Writes the planes of the three faces that meet at `corner` of the clip volume to every other
 * element of `planes`. `inward` is 1 or -1 along each axis, and the faces go one per lane. */
M4X_FORCE_INLINE void m4x_f4_find_planes(m4x_vec4 *planes, const m4x_f4 *columns, m4x_f4 corner,
                                         m4x_f4 inward) {
    const m4x_f4 noise = m4x_f4_splat(M4X_MATRIX_NOISE),
                 slack = m4x_f4_mul(m4x_f4_abs(corner), noise);
    m4x_f4 plane[4], widening[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const m4x_f4 w = M4X_F4_LANE(columns[i], 3);
        widening[i] = m4x_f4_mul(slack, w);
        plane[i] =
            m4x_f4_add(m4x_f4_nmadd(m4x_f4_mul(inward, corner), w, m4x_f4_mul(inward, columns[i])),
                       widening[i]);
    }
    plane[3] =
        m4x_f4_add(plane[3], m4x_f4_madd(m4x_f4_abs(columns[3]), noise, m4x_f4_abs(widening[3])));
    /* A normal that is not twice the size of its widening is mostly noise. */
    const m4x_f4 square = m4x_f4_dot_lanes(plane, plane), one = m4x_f4_splat(1.0f);
    const m4x_m4 is_real =
        m4x_m4_and(m4x_f4_is_moderate(m4x_f4_nmadd(m4x_f4_dot_lanes(widening, widening),
                                                   m4x_f4_splat(4.0f), square)),
                   m4x_f4_less(m4x_f4_abs(plane[3]), m4x_f4_splat(M4X_HUGE_LENGTH)));
    const m4x_f4 scale = m4x_f4_div(one, m4x_f4_sqrt(m4x_f4_select(is_real, square, one)));
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        plane[i] =
            m4x_f4_select(is_real, m4x_f4_mul(plane[i], scale), i < 3 ? m4x_f4_splat(0.0f) : one);
    }
    m4x_f4_transpose_four(plane);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        planes[2 * i] = m4x_f4_to_vec4(plane[i]);
    }
}

M4X_CHECKED m4x_frustum m4x_frustum_from_mat4(m4x_mat4 view_projection, m4x_clip clip) {
    const float top = m4x_clip_top(clip), deeper = clip & M4X_CLIP_REVERSED_Z ? -1.0f : 1.0f;
    m4x_frustum frustum;
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &view_projection);
    m4x_f4_find_planes(frustum.planes, columns, m4x_clip_left_bottom_near(clip),
                       m4x_f4_set(1.0f, top, deeper, 1.0f));
    m4x_f4_find_planes(frustum.planes + 1, columns, m4x_clip_right_top_far(clip),
                       m4x_f4_set(-1.0f, -top, -deeper, 1.0f));
    return frustum;
}

M4X_FORCE_INLINE m4x_fw m4x_fw_plane_distance(const m4x_fw *plane, m4x_fw x, m4x_fw y, m4x_fw z) {
    return m4x_fw_madd(plane[2], z, m4x_fw_madd(plane[1], y, m4x_fw_madd(plane[0], x, plane[3])));
}

/* Keeps a zero in a normal from meeting an infinite box. The margin dwarfs the change. */
M4X_FORCE_INLINE m4x_fw m4x_fw_never_zero(m4x_fw component) {
    return m4x_fw_add(component, m4x_fw_splat(M4X_TINY_LENGTH));
}

M4X_FORCE_INLINE m4x_fw m4x_fw_sum_of_sizes(const m4x_fw *xyz) {
    return m4x_fw_add(m4x_fw_add(m4x_fw_abs(xyz[0]), m4x_fw_abs(xyz[1])), m4x_fw_abs(xyz[2]));
}

/* A volume is culled if a distance is below its floor: that of the box's most inward corner, or of
 * the sphere's centre. A NaN anywhere in the volume makes the floor NaN, which nothing is below. */

M4X_FORCE_INLINE m4x_fw m4x_fw_aabb_floor(const m4x_fw *box) {
    const m4x_fw size = m4x_fw_add(m4x_fw_sum_of_sizes(box), m4x_fw_sum_of_sizes(box + 3));
    /* A floor that stays finite is low enough for any box, and culls the empty one. */
    return m4x_fw_mul(m4x_fw_min(m4x_fw_splat(FLT_MAX), size), m4x_fw_splat(-M4X_CULL_MARGIN));
}

M4X_FORCE_INLINE m4x_fw m4x_fw_sphere_floor(const m4x_fw *sphere) {
    return m4x_fw_madd(
        m4x_fw_sum_of_sizes(sphere), m4x_fw_splat(-M4X_CULL_MARGIN),
        m4x_fw_mul(m4x_fw_abs(sphere[3]), m4x_fw_splat(-1.0f - 2.0f * M4X_CULL_MARGIN)));
}

enum { M4X_PLANE_PASSES = M4X_GROUPS == 1 ? 2 : 1 };

/* One plane per lane. Between them the passes hold all six, some more than once. */
M4X_FORCE_INLINE void m4x_fw_load_planes(m4x_fw *plane, const m4x_frustum *frustum, size_t pass) {
    m4x_fw loaded[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const size_t first = (4 * pass + i) * M4X_GROUPS, last = 6 - M4X_GROUPS;
        loaded[i] = m4x_fw_load((const float *)frustum + 4 * (first < last ? first : last));
    }
    const m4x_fw xy01 = m4x_fw_zip_low(loaded[0], loaded[1]),
                 zw01 = m4x_fw_zip_high(loaded[0], loaded[1]);
    const m4x_fw xy23 = m4x_fw_zip_low(loaded[2], loaded[3]),
                 zw23 = m4x_fw_zip_high(loaded[2], loaded[3]);
    plane[0] = M4X_FW_SHUFFLE(xy01, xy23, 0, 1, 0, 1);
    plane[1] = M4X_FW_SHUFFLE(xy01, xy23, 2, 3, 2, 3);
    plane[2] = M4X_FW_SHUFFLE(zw01, zw23, 0, 1, 0, 1);
    plane[3] = M4X_FW_SHUFFLE(zw01, zw23, 2, 3, 2, 3);
}

M4X_CHECKED bool m4x_aabb_is_visible(const m4x_frustum *frustum, m4x_aabb box) {
    const m4x_fw sides[6] = {m4x_fw_splat(box.min.x), m4x_fw_splat(box.min.y),
                             m4x_fw_splat(box.min.z), m4x_fw_splat(box.max.x),
                             m4x_fw_splat(box.max.y), m4x_fw_splat(box.max.z)};
    uint32_t outside = 0;
    M4X_UNROLL
    for (size_t pass = 0; pass < M4X_PLANE_PASSES; pass++) {
        m4x_fw plane[4], corner[3];
        m4x_fw_load_planes(plane, frustum, pass);
        M4X_UNROLL
        for (size_t i = 0; i < 3; i++) {
            plane[i] = m4x_fw_never_zero(plane[i]);
            corner[i] =
                m4x_fw_select(m4x_fw_less(plane[i], m4x_fw_splat(0.0f)), sides[i], sides[i + 3]);
        }
        outside |=
            m4x_mw_bits(m4x_fw_less(m4x_fw_plane_distance(plane, corner[0], corner[1], corner[2]),
                                    m4x_fw_aabb_floor(sides)));
    }
    return outside == 0;
}

M4X_CHECKED bool m4x_sphere_is_visible(const m4x_frustum *frustum, m4x_sphere sphere) {
    const m4x_fw s[4] = {m4x_fw_splat(sphere.center.x), m4x_fw_splat(sphere.center.y),
                         m4x_fw_splat(sphere.center.z), m4x_fw_splat(sphere.radius)};
    uint32_t outside = 0;
    M4X_UNROLL
    for (size_t pass = 0; pass < M4X_PLANE_PASSES; pass++) {
        m4x_fw plane[4];
        m4x_fw_load_planes(plane, frustum, pass);
        outside |= m4x_mw_bits(
            m4x_fw_less(m4x_fw_plane_distance(plane, s[0], s[1], s[2]), m4x_fw_sphere_floor(s)));
    }
    return outside == 0;
}

#endif
#endif
