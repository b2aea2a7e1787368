/* What the bits of an m4x_clip mean, as numbers. They fold away when it is a constant. */
#ifndef M4X_INLINE_CLIP_H
#define M4X_INLINE_CLIP_H

#include "../clip.h"
#include "../detail/simd.h"

/* The Z of the direction that the camera looks in. */
M4X_FORCE_INLINE float m4x_clip_forward(m4x_clip clip) {
    return clip & M4X_CLIP_LEFT_HANDED ? 1.0f : -1.0f;
}

/* The clip-space Y of the top of the picture. */
M4X_FORCE_INLINE float m4x_clip_top(m4x_clip clip) { return clip & M4X_CLIP_Y_DOWN ? -1.0f : 1.0f; }

M4X_FORCE_INLINE float m4x_clip_least_depth(m4x_clip clip) {
    return clip & M4X_CLIP_ZERO_TO_ONE ? 0.0f : -1.0f;
}

/* Two opposite corners of the clip volume, as points with a w of 1. */

M4X_FORCE_INLINE m4x_f4 m4x_clip_left_bottom_near(m4x_clip clip) {
    return m4x_f4_set(-1.0f, -m4x_clip_top(clip),
                      clip & M4X_CLIP_REVERSED_Z ? 1.0f : m4x_clip_least_depth(clip), 1.0f);
}

M4X_FORCE_INLINE m4x_f4 m4x_clip_right_top_far(m4x_clip clip) {
    return m4x_f4_set(1.0f, m4x_clip_top(clip),
                      clip & M4X_CLIP_REVERSED_Z ? m4x_clip_least_depth(clip) : 1.0f, 1.0f);
}

#endif
