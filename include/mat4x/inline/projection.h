/* The projection matrices of camera.h. */
#ifndef M4X_INLINE_PROJECTION_H
#define M4X_INLINE_PROJECTION_H

#include "../camera.h"
#include "../detail/f1.h"
#include "../trig.h"
#include "clip.h"
#include "geometry.h"

M4X_INLINE m4x_mat4 m4x_projection_prerotate(m4x_mat4 projection, uint32_t quarter_turns,
                                             m4x_clip clip) {
    const float half_turn = quarter_turns & 2 ? -1.0f : 1.0f;
    const float clockwise = quarter_turns & 1 ? m4x_clip_top(clip) : 1.0f;
    const m4x_f4 signs =
        m4x_f4_flip_sign(m4x_f4_set(half_turn, half_turn, 1.0f, 1.0f),
                         m4x_f4_set(clockwise, quarter_turns & 1 ? -clockwise : 1.0f, 1.0f, 1.0f));
    m4x_mat4 result;
    m4x_f4 c[4];
    m4x_f4_load_columns(c, &projection);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        c[i] = m4x_f4_flip_sign(quarter_turns & 1 ? M4X_F4_SWIZZLE(c[i], 1, 0, 2, 3) : c[i], signs);
    }
    m4x_f4_store_columns(&result, c);
    return result;
}

#if M4X_DEFINE_CHECKED

#define M4X_LEAST_ASPECT 9.53674316e-7f /* 2^-20, which is the least angle too */
#define M4X_GREATEST_ASPECT 1048576.0f
#define M4X_GREATEST_ANGLE 3.1415925f /* the last float below pi */

/* The map x * scale + offset, in each lane. */
typedef struct m4x_f4_map {
    m4x_f4 scale, offset;
} m4x_f4_map;

/* The map that takes a box onto the clip volume. `sides` is (left, right, bottom, top) and `ends`
 * is (near, far, 0, 1), with none above M4X_HUGE_LENGTH in size. The scale and offset come
 * multiplied by the two factors. */
M4X_FORCE_INLINE m4x_f4_map m4x_f4_map_to_clip(m4x_f4 sides, m4x_f4 ends, m4x_f4 scale_factor,
                                               m4x_f4 offset_factor, m4x_clip clip) {
    const m4x_f4 from = m4x_clip_left_bottom_near(clip), to = m4x_clip_right_top_far(clip);
    const m4x_f4 low = M4X_F4_SHUFFLE(sides, ends, 0, 2, 0, 2),
                 high = M4X_F4_SHUFFLE(sides, ends, 1, 3, 1, 3);
    const m4x_f4 gap = m4x_f4_sub(high, low);
    const m4x_f4 size = m4x_f4_select(m4x_f4_less(m4x_f4_abs(gap), m4x_f4_splat(M4X_TINY_LENGTH)),
                                      m4x_f4_splat(1.0f), gap);
    const m4x_f4 offset = m4x_f4_nmadd(m4x_f4_mul(to, offset_factor), low,
                                       m4x_f4_mul(m4x_f4_mul(from, offset_factor), high));
    const m4x_f4_map map = {m4x_f4_div(m4x_f4_mul(m4x_f4_sub(to, from), scale_factor), size),
                            m4x_f4_div(offset, size)};
    return map;
}

/* The matrix that scales x and y, and has these last two columns. */
M4X_FORCE_INLINE m4x_mat4 m4x_f4_to_projection(m4x_f4 scale, m4x_f4 third, m4x_f4 fourth) {
    return m4x_f4_to_mat4(m4x_f4_keep(scale, 1, 0, 0, 0), m4x_f4_keep(scale, 0, 1, 0, 0), third,
                          fourth);
}

M4X_FORCE_INLINE float m4x_usable_near(float z_near) {
    if (M4X_LIKELY(m4x_f1_is_between(z_near, M4X_TINY_LENGTH, M4X_HUGE_LENGTH))) {
        return z_near;
    }
    return z_near > 1.0f ? M4X_HUGE_LENGTH : M4X_TINY_LENGTH;
}

/* The perspective through a rectangle at `distance`. Depth is linear in z_near * z_far / z, which
 * runs from z_far down to z_near. Only their ratio is mapped, so no far plane is the ratio 1 to 0.
 */
M4X_FORCE_INLINE m4x_mat4 m4x_perspective_through(m4x_f4 sides, float distance, float z_near,
                                                  float z_far, m4x_clip clip) {
    const bool finite =
        m4x_f1_is_between(z_far, M4X_TINY_LENGTH, M4X_HUGE_LENGTH) &&
        m4x_f1_is_between(m4x_f1_abs(m4x_f1_sub(z_far, z_near)), M4X_TINY_LENGTH, FLT_MAX);
    const m4x_f4 ends = M4X_LIKELY(finite) ? m4x_f4_set(z_far, z_near, 0.0f, 1.0f)
                                           : m4x_f4_set(1.0f, 0.0f, 0.0f, 1.0f);
    const m4x_f4_map map =
        m4x_f4_map_to_clip(sides, ends, M4X_F4_SHUFFLE(m4x_f4_splat(distance), ends, 0, 0, 0, 3),
                           m4x_f4_splat(m4x_clip_forward(clip)), clip);
    const m4x_f4 depth = m4x_f4_mul(map.scale, m4x_f4_splat(z_near));
    return m4x_f4_to_projection(map.scale, map.offset, m4x_f4_keep(depth, 0, 0, 1, 1));
}

M4X_CHECKED m4x_mat4 m4x_perspective(float fov_y, float aspect, float z_near, float z_far,
                                     m4x_clip clip) {
    const float angle = m4x_f1_min(m4x_f1_max(fov_y, M4X_LEAST_ASPECT), M4X_GREATEST_ANGLE);
    const float top = m4x_tan(m4x_f1_mul(angle, 0.5f));
    const bool has_shape =
        m4x_f1_is_between(m4x_f1_abs(aspect), M4X_LEAST_ASPECT, M4X_GREATEST_ASPECT);
    const float width = has_shape ? aspect : 1.0f;
    return m4x_perspective_through(
        m4x_f4_mul(m4x_f4_splat(top), m4x_f4_set(-width, width, -1.0f, 1.0f)), 1.0f,
        m4x_usable_near(z_near), z_far, clip);
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_usable_lengths(float a, float b, float c, float d) {
    return m4x_f4_clamp_size(m4x_f4_set(a, b, c, d), M4X_HUGE_LENGTH);
}

M4X_CHECKED m4x_mat4 m4x_perspective_off_center(float left, float right, float bottom, float top,
                                                float z_near, float z_far, m4x_clip clip) {
    const float distance = m4x_usable_near(z_near);
    return m4x_perspective_through(m4x_f4_usable_lengths(left, right, bottom, top), distance,
                                   distance, z_far, clip);
}

M4X_CHECKED m4x_mat4 m4x_orthographic(float left, float right, float bottom, float top,
                                      float z_near, float z_far, m4x_clip clip) {
    const m4x_f4_map map = m4x_f4_map_to_clip(m4x_f4_usable_lengths(left, right, bottom, top),
                                              m4x_f4_usable_lengths(z_near, z_far, 0.0f, 1.0f),
                                              m4x_f4_set(1.0f, 1.0f, m4x_clip_forward(clip), 1.0f),
                                              m4x_f4_splat(1.0f), clip);
    return m4x_f4_to_projection(map.scale, m4x_f4_keep(map.scale, 0, 0, 1, 1), map.offset);
}

/* A register holds a 2x2 matrix by columns. */

M4X_FORCE_INLINE m4x_f4 m4x_f4_mul_2x2(m4x_f4 a, m4x_f4 b) {
    return m4x_f4_madd(M4X_F4_SWIZZLE(a, 2, 3, 2, 3), M4X_F4_SWIZZLE(b, 1, 1, 3, 3),
                       m4x_f4_mul(M4X_F4_SWIZZLE(a, 0, 1, 0, 1), M4X_F4_SWIZZLE(b, 0, 0, 2, 2)));
}

/* Writes (+det, -det, -det, +det), and returns the lanes where range and cancellation spared it. */
M4X_FORCE_INLINE m4x_m4 m4x_f4_determinant_2x2(m4x_f4 *determinant, m4x_f4 a) {
    const m4x_f4 terms = m4x_f4_mul(a, M4X_F4_SWIZZLE(a, 3, 2, 1, 0));
    *determinant = m4x_f4_sub(terms, M4X_F4_SWIZZLE(terms, 1, 0, 3, 2));
    return m4x_f4_is_moderate(
        m4x_f4_nmadd(m4x_f4_abs(terms), m4x_f4_splat(0.5f), m4x_f4_abs(*determinant)));
}

/* In 2x2 blocks a projection is [xy shift; 0 zw], since its z and w do not depend on x and y. */
M4X_FORCE_INLINE bool m4x_f4_invert_blocks(m4x_f4 *c) {
    const m4x_f4 zero = m4x_f4_splat(0.0f);
    m4x_f4 xy = M4X_F4_SHUFFLE(c[0], c[1], 0, 1, 0, 1), zw = M4X_F4_SHUFFLE(c[2], c[3], 2, 3, 2, 3);
    m4x_f4 xy_determinant, zw_determinant;
    const m4x_m4 regular = m4x_m4_and(m4x_f4_determinant_2x2(&xy_determinant, xy),
                                      m4x_f4_determinant_2x2(&zw_determinant, zw));
    if (!M4X_LIKELY(m4x_m4_all(
            m4x_m4_and(regular, m4x_f4_equal(M4X_F4_SHUFFLE(c[0], c[1], 2, 3, 2, 3), zero))))) {
        return false;
    }
    xy = m4x_f4_div(M4X_F4_SWIZZLE(xy, 3, 1, 2, 0), xy_determinant);
    zw = m4x_f4_div(M4X_F4_SWIZZLE(zw, 3, 1, 2, 0), zw_determinant);
    const m4x_f4 shift = m4x_f4_sub(
        zero, m4x_f4_mul_2x2(m4x_f4_mul_2x2(xy, M4X_F4_SHUFFLE(c[2], c[3], 0, 1, 0, 1)), zw));
    if (!M4X_LIKELY(m4x_m4_all(m4x_f4_less(m4x_f4_abs(shift), m4x_f4_splat(FLT_MAX))))) {
        return false;
    }
    c[0] = M4X_F4_SHUFFLE(xy, zero, 0, 1, 0, 1);
    c[1] = M4X_F4_SHUFFLE(xy, zero, 2, 3, 2, 3);
    c[2] = M4X_F4_SHUFFLE(shift, zw, 0, 1, 0, 1);
    c[3] = M4X_F4_SHUFFLE(shift, zw, 2, 3, 2, 3);
    return true;
}

M4X_CHECKED bool m4x_projection_inverse(m4x_mat4 *out, m4x_mat4 projection) {
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &projection);
    const bool done = m4x_f4_invert_blocks(columns);
    m4x_f4_store_columns(out, columns);
    return done || m4x_mat4_inverse_slow(out, out);
}

#endif
#endif
