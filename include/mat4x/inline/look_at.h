/* The view matrices of camera.h. */
#ifndef M4X_INLINE_LOOK_AT_H
#define M4X_INLINE_LOOK_AT_H

#include "../camera.h"
#include "clip.h"
#include "geometry.h"

M4X_BEGIN_C
/* The view's rotation in double precision, for a steep or degenerate view or extreme lengths. Its
 * Z axis points from `tail` to `head`. */
M4X_API m4x_mat4 m4x_look_at_slow(m4x_vec3 tail, m4x_vec3 head, m4x_vec3 up);
M4X_END_C

#if M4X_DEFINE_CHECKED

/* Writes the three columns of the view's rotation, and uses a fourth as scratch. */
M4X_FORCE_INLINE void m4x_f4_look_at(m4x_f4 *columns, m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up,
                                     m4x_clip clip) {
    const m4x_vec3 tail = clip & M4X_CLIP_LEFT_HANDED ? eye : target;
    const m4x_vec3 head = clip & M4X_CLIP_LEFT_HANDED ? target : eye;
    m4x_f4 *const axes = columns;   /* until they are transposed */
    axes[3] = m4x_f4_from_vec3(up); /* rides along, to be measured with the others */
    axes[2] = m4x_f4_sub(m4x_f4_from_vec3(head), m4x_f4_from_vec3(tail));
    axes[0] = m4x_f4_cross(axes[3], axes[2]);
    axes[1] = m4x_f4_cross(axes[2], axes[0]);
    m4x_f4_transpose_four(axes);
    const m4x_f4 squares = m4x_f4_dot_lanes(columns, columns);
    /* Up is at least 14 degrees from the view, where the sine is 1/4. */
    const m4x_f4 least_x_square = m4x_f4_mul(
        m4x_f4_mul(M4X_F4_LANE(squares, 2), m4x_f4_splat(0.0625f)), M4X_F4_LANE(squares, 3));
    if (M4X_LIKELY(m4x_m4_all(m4x_m4_and(m4x_f4_is_moderate(squares),
                                         m4x_f4_less(least_x_square, M4X_F4_LANE(squares, 0)))))) {
        const m4x_f4 lengths = m4x_f4_sqrt(squares);
        M4X_UNROLL
        for (size_t i = 0; i < 3; i++) {
            columns[i] = m4x_f4_div(m4x_f4_without_w(columns[i]), lengths);
        }
    } else {
        const m4x_mat4 rotation = m4x_look_at_slow(tail, head, up);
        m4x_f4_load_columns(columns, &rotation);
    }
}

M4X_CHECKED m4x_mat4 m4x_look_at(m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up, m4x_clip clip) {
    m4x_mat4 view;
    m4x_f4 c[4];
    m4x_f4_look_at(c, eye, target, up, clip);
    c[3] = m4x_f4_nmadd(c[0], m4x_f4_splat(eye.x), m4x_f4_set(0.0f, 0.0f, 0.0f, 1.0f));
    c[3] = m4x_f4_nmadd(c[1], m4x_f4_splat(eye.y), c[3]);
    c[3] = m4x_f4_nmadd(c[2], m4x_f4_splat(eye.z), c[3]);
    m4x_f4_store_columns(&view, c);
    return view;
}

M4X_CHECKED m4x_mat4 m4x_look_at_inverse(m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up,
                                         m4x_clip clip) {
    m4x_mat4 result;
    m4x_f4 c[4];
    m4x_f4_look_at(c, eye, target, up, clip);
    c[3] = m4x_f4_splat(0.0f);
    m4x_f4_transpose_four(c);
    c[3] = m4x_f4_set(eye.x, eye.y, eye.z, 1.0f);
    m4x_f4_store_columns(&result, c);
    return result;
}

#endif
#endif
