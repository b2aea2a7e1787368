/* The functions of camera.h that deal in pixels. */
#ifndef M4X_INLINE_WINDOW_H
#define M4X_INLINE_WINDOW_H

#include "../camera.h"
#include "../vec.h"
#include "clip.h"
#include "geometry.h"

M4X_BEGIN_C
/* The point that `m` projects to `image`, where that is at infinity or the scale is extreme. */
M4X_API m4x_vec3 m4x_preimage_slow(const m4x_mat4 *m, m4x_vec3 image);
M4X_END_C

/* A point after the divide is drawn at point * scale + center. */
typedef struct m4x_f4_window {
    m4x_f4 scale, center;
} m4x_f4_window;

M4X_FORCE_INLINE m4x_f4_window m4x_f4_window_of(m4x_viewport viewport, m4x_clip clip) {
    const bool flips = !(clip & M4X_CLIP_TOP_LEFT) != !(clip & M4X_CLIP_Y_DOWN);
    const bool halves = !(clip & M4X_CLIP_ZERO_TO_ONE);
    m4x_f4 rectangle;
    M4X_MEMCPY(&rectangle, &viewport, sizeof rectangle);
    const m4x_f4 corner = M4X_F4_SHUFFLE(rectangle, m4x_f4_splat(0.0f), 0, 1, 0, 0);
    const m4x_f4 size = M4X_F4_SHUFFLE(rectangle, m4x_f4_splat(1.0f), 2, 3, 0, 0);
    const m4x_f4_window window = {
        m4x_f4_mul(size, m4x_f4_set(0.5f, flips ? -0.5f : 0.5f, halves ? 0.5f : 1.0f, 1.0f)),
        m4x_f4_madd(size, m4x_f4_set(0.5f, 0.5f, halves ? 0.5f : 0.0f, 0.0f), corner)};
    return window;
}

M4X_INLINE bool m4x_project(m4x_vec3 *window, m4x_vec3 point, m4x_mat4 view, m4x_mat4 projection,
                            m4x_viewport viewport, m4x_clip clip) {
    const m4x_f4_window map = m4x_f4_window_of(viewport, clip);
    const m4x_vec4 in_view = m4x_f4_to_vec4(m4x_f4_transform_point(&view, point));
    const m4x_f4 in_clip = m4x_f4_from_vec4(m4x_mat4_transform(projection, in_view));
    const m4x_f4 w = M4X_F4_LANE(in_clip, 3), zero = m4x_f4_splat(0.0f);
    const m4x_f4 divisor = m4x_f4_select(m4x_f4_equal(w, zero), m4x_f4_splat(M4X_SMALLEST_W), w);
    *window =
        m4x_f4_to_vec3(m4x_f4_add(m4x_f4_div(m4x_f4_mul(in_clip, map.scale), divisor), map.center));
    return m4x_f4_first(w) > 0.0f;
}

#if M4X_DEFINE_CHECKED

/* A step in the window as a step after the divide, or 0 on an axis where the window has no size. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_step_from_window(m4x_f4 step, m4x_f4_window map) {
    const m4x_m4 is_empty = m4x_f4_less(m4x_f4_abs(map.scale), m4x_f4_splat(M4X_TINY_LENGTH));
    const m4x_f4 infinity = m4x_f4_splat(m4x_f1_from_bits(0x7F800000u));
    return m4x_f4_div(step, m4x_f4_select(is_empty, infinity, map.scale));
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_from_window(m4x_f4 window, m4x_viewport viewport, m4x_clip clip) {
    const m4x_f4_window map = m4x_f4_window_of(viewport, clip);
    return m4x_f4_step_from_window(m4x_f4_sub(window, map.center), map);
}

M4X_CHECKED m4x_mat4 m4x_projection_jitter(m4x_mat4 projection, m4x_vec2 pixels,
                                           m4x_viewport viewport, m4x_clip clip) {
    const m4x_f4 step = m4x_f4_step_from_window(m4x_f4_set(pixels.x, pixels.y, 0.0f, 0.0f),
                                                m4x_f4_window_of(viewport, clip));
    m4x_mat4 result;
    m4x_f4 c[4];
    m4x_f4_load_columns(c, &projection);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        c[i] = m4x_f4_madd(step, M4X_F4_LANE(c[i], 3), c[i]);
    }
    m4x_f4_store_columns(&result, c);
    return result;
}

/* planes[i] holds the points whose i-th coordinate `m` projects to that of `image`. Writes four. */
M4X_FORCE_INLINE void m4x_f4_planes_through(m4x_f4 *planes, const m4x_mat4 *m, m4x_f4 image) {
    m4x_f4_load_columns(planes, m);
    m4x_f4_transpose_four(planes);
    planes[0] = m4x_f4_nmadd(M4X_F4_LANE(image, 0), planes[3], planes[0]);
    planes[1] = m4x_f4_nmadd(M4X_F4_LANE(image, 1), planes[3], planes[1]);
    planes[2] = m4x_f4_nmadd(M4X_F4_LANE(image, 2), planes[3], planes[2]);
}

/* The point that `m` projects to `image`, which is where those planes meet. Unlike a product with
 * the inverse, this subtracts the far plane's depth from that of `image` before any rounding. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_preimage(const m4x_mat4 *m, m4x_f4 image) {
    m4x_f4 planes[4];
    m4x_f4_planes_through(planes, m, image);
    const m4x_f4 minors = m4x_f4_minors(m4x_f4_others_of(planes[2]), m4x_f4_others_of(planes[0]),
                                        m4x_f4_others_of(planes[1]));
    const m4x_f4 w = M4X_F4_LANE(minors, 3);
    if (M4X_LIKELY(
            m4x_f1_is_between(m4x_f1_abs(m4x_f4_first(w)), M4X_TINY_LENGTH, M4X_HUGE_LENGTH))) {
        return m4x_f4_div(m4x_f4_flip_sign(minors, m4x_f4_set(-1.0f, 1.0f, -1.0f, 1.0f)), w);
    }
    m4x_mat4 copy;
    m4x_f4_load_columns(planes, m);
    m4x_f4_store_columns(&copy, planes);
    return m4x_f4_from_vec3(m4x_preimage_slow(&copy, m4x_f4_to_vec3(image)));
}

M4X_CHECKED m4x_vec3 m4x_unproject(m4x_vec3 window, m4x_mat4 view, m4x_mat4 projection,
                                   m4x_viewport viewport, m4x_clip clip) {
    const m4x_f4 image = m4x_f4_from_window(m4x_f4_from_vec3(window), viewport, clip);
    return m4x_f4_to_vec3(m4x_f4_preimage(&view, m4x_f4_preimage(&projection, image)));
}

/* The direction comes from the planes' normals alone, which no translation touches. */
M4X_CHECKED m4x_ray m4x_picking_ray(m4x_vec2 pixel, m4x_mat4 view, m4x_mat4 projection,
                                    m4x_viewport viewport, m4x_clip clip) {
    const bool reversed = clip & M4X_CLIP_REVERSED_Z;
    const m4x_vec3 on_near_plane = {pixel.x, pixel.y, reversed ? 1.0f : 0.0f};
    const m4x_mat4 both = m4x_mat4_mul(projection, view);
    m4x_f4 planes[4];
    m4x_f4_planes_through(planes, &both,
                          m4x_f4_from_window(m4x_f4_from_vec3(on_near_plane), viewport, clip));
    const m4x_vec3 line = m4x_vec3_normalize(m4x_f4_to_vec3(m4x_f4_cross(planes[0], planes[1])));
    const float deepening = m4x_vec3_dot(line, m4x_f4_to_vec3(planes[2]));
    const m4x_ray ray = {
        m4x_unproject(on_near_plane, view, projection, viewport, clip),
        m4x_vec3_scale(line, m4x_f1_flip_sign(reversed ? -1.0f : 1.0f, deepening))};
    return ray;
}

#endif
#endif
