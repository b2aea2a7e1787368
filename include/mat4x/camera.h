/** @file
 * Views, projections, and the way between the world and the screen. docs/cameras.md has recipes.
 * In the error bounds, u is 2^-24.
 *
 * `z_near` and `z_far` are distances in front of the camera. Lengths beyond 2^60 are taken as
 * 2^60. Every projection is finite and invertible, whatever its arguments. */
#ifndef M4X_CAMERA_H
#define M4X_CAMERA_H

#include "clip.h"
#include "types.h"

/** A `z_far` for no far plane. INFINITY does the same, but may not survive fast-math. */
#define M4X_FAR_INFINITE FLT_MAX

M4X_BEGIN_C

/** A rectangle of pixels. `x` and `y` are the corner that the API counts from. */
typedef struct M4X_MAY_ALIAS m4x_viewport {
    float x;      /**< The left edge. */
    float y;      /**< The top or bottom edge. */
    float width;  /**< May be 0. */
    float height; /**< May be 0. */
} m4x_viewport;

/** A half line. */
typedef struct M4X_MAY_ALIAS m4x_ray {
    m4x_vec3 origin;    /**< Where it starts. */
    m4x_vec3 direction; /**< Of unit length. */
} m4x_ray;

/** The view matrix of a camera at `eye` that faces `target`, with `up` towards the top of the
 * picture. Of `clip`, only M4X_CLIP_LEFT_HANDED matters.
 *
 * The rotation is always a proper one. If `eye` is `target`, the camera faces along Z as an
 * unrotated one does. If `up` is zero or parallel to the view, +X is to the right; or +Y is up, for
 * a view within 45 degrees of the X axis.
 * Error: 24u in the rotation, and 28u (|eye.x| + |eye.y| + |eye.z|) in the translation. Where `up`
 * is within 2^-24 radians of the view, it counts as parallel. */
M4X_CHECKED m4x_mat4 m4x_look_at(m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up, m4x_clip clip);

/** The inverse of m4x_look_at(): the camera's own transform, whose translation is exactly `eye`. */
M4X_CHECKED m4x_mat4 m4x_look_at_inverse(m4x_vec3 eye, m4x_vec3 target, m4x_vec3 up, m4x_clip clip);

/** A perspective projection. `fov_y` is the angle from the bottom of the picture to the top, and
 * is clamped to lie between 2^-20 and pi. `aspect` is width over height. One that is 0, infinite or
 * NaN, as for a minimised window, or otherwise beyond 2^-20 to 2^20 in size, is taken as 1.
 * Depth is as for m4x_perspective_off_center(). Error: 6u of each entry. */
M4X_CHECKED m4x_mat4 m4x_perspective(float fov_y, float aspect, float z_near, float z_far,
                                     m4x_clip clip);

/** A perspective projection through a rectangle on the near plane, as glFrustum() makes.
 *
 * A `z_near` below 2^-60 is taken as that. There is no far plane if `z_far` is 2^60 or more, is
 * not positive, or equals `z_near` (both to within 2^-60). A width or height below 2^-60 in size is
 * taken as 1. Error: 4u of each entry. */
M4X_CHECKED m4x_mat4 m4x_perspective_off_center(float left, float right, float bottom, float top,
                                                float z_near, float z_far, m4x_clip clip);

/** An orthographic projection of a box, whose distances may be negative. A width, height or depth
 * below 2^-60 in size is taken as 1. With M4X_FAR_INFINITE nothing is too far, but all depths are
 * about that of the near plane. Error: 4u of each entry. */
M4X_CHECKED m4x_mat4 m4x_orthographic(float left, float right, float bottom, float top,
                                      float z_near, float z_far, m4x_clip clip);

/** m4x_mat4_inverse(), in closed form for any projection of this header, jittered and pre-rotated
 * ones too. Any other matrix gets the same contract and error bound, more slowly. */
M4X_CHECKED bool m4x_projection_inverse(m4x_mat4 *out, m4x_mat4 projection);

/** `projection` with its picture moved by `pixels`, along the axes of m4x_project(), for temporal
 * antialiasing. Nothing moves along an axis on which the viewport has no size.
 * Error: 3u of the magnitudes of an entry and its change. */
M4X_CHECKED m4x_mat4 m4x_projection_jitter(m4x_mat4 projection, m4x_vec2 pixels,
                                           m4x_viewport viewport, m4x_clip clip);

/** `projection` with its picture turned clockwise by `quarter_turns`, modulo 4. On Android, pass 1
 * for VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR, 2 for 180 and 3 for 270. Exact. */
M4X_INLINE m4x_mat4 m4x_projection_prerotate(m4x_mat4 projection, uint32_t quarter_turns,
                                             m4x_clip clip);

/** Writes where `point` is drawn: x and y in pixels, and z as in the depth buffer, from 0 to 1
 * under every API. Returns false if the point is not in front of the eye of a perspective
 * projection; `*window` is then of no use, but is not NaN.
 * Error: that of m4x_mat4_transform() and then m4x_mat4_project_point(), and 2u of the viewport. */
M4X_INLINE bool m4x_project(m4x_vec3 *window, m4x_vec3 point, m4x_mat4 view, m4x_mat4 projection,
                            m4x_viewport viewport, m4x_clip clip);

/** The point that m4x_project() takes to `window`. The matrices are separate because far from the
 * origin their product is singular in floats.
 *
 * The depth of an infinite far plane gives a point some 2^64 away. On an axis where the viewport
 * has no size, every pixel is its centre. A singular matrix gives a finite point of no use.
 * Error, for a rigid view and a projection of this header: 32u (|eye| + |point - eye|), where |v|
 * sums the magnitudes, beyond the effect of moving the pixel by 4u of the viewport and, where
 * clip-space depth starts at -1, the depth by u. */
M4X_CHECKED m4x_vec3 m4x_unproject(m4x_vec3 window, m4x_mat4 view, m4x_mat4 projection,
                                   m4x_viewport viewport, m4x_clip clip);

/** The ray that starts on the near plane and holds the points drawn at `pixel`, for an affine
 * `view`. The origin is as from m4x_unproject(). The direction may be zero for a singular
 * matrix. For a rigid view and a picture up to 120 degrees across, it is within 32u in each
 * component, however far the camera is from the origin and from its far plane. */
M4X_CHECKED m4x_ray m4x_picking_ray(m4x_vec2 pixel, m4x_mat4 view, m4x_mat4 projection,
                                    m4x_viewport viewport, m4x_clip clip);

/** Writes the corners of what the camera sees from the distance `z_near` to `z_far`, such as one
 * shadow cascade; the projection's own near and far planes play no part. Bit 0 of an index is set
 * for the right, bit 1 for the top and bit 2 for the far end. If a matrix is singular, returns
 * false and writes zeros. Error: as m4x_unproject(). */
M4X_API bool m4x_frustum_corners(m4x_vec3 corners[8], m4x_mat4 view, m4x_mat4 projection,
                                 float z_near, float z_far, m4x_clip clip);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/look_at.h"
#include "inline/projection.h"
#include "inline/window.h"
#endif

#endif
