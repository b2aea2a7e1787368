/** @file
 * Single vectors. In the error bounds, u is 2^-24 and |a| holds the magnitudes of a's components;
 * docs/conventions.md says how to read them. */
#ifndef M4X_VEC_H
#define M4X_VEC_H

#include "types.h"

M4X_BEGIN_C

/** `a + b`. Correctly rounded. */
M4X_INLINE m4x_vec2 m4x_vec2_add(m4x_vec2 a, m4x_vec2 b);

/** `a - b`. Correctly rounded. */
M4X_INLINE m4x_vec2 m4x_vec2_sub(m4x_vec2 a, m4x_vec2 b);

/** `a * b` in each component. Correctly rounded. */
M4X_INLINE m4x_vec2 m4x_vec2_mul(m4x_vec2 a, m4x_vec2 b);

/** `a / b` in each component, as C divides: also by zero. Correctly rounded. */
M4X_INLINE m4x_vec2 m4x_vec2_div(m4x_vec2 a, m4x_vec2 b);

/** `v * factor`. Correctly rounded. */
M4X_INLINE m4x_vec2 m4x_vec2_scale(m4x_vec2 v, float factor);

/** `a + b * factor`. Error: 2u (|a| + |b factor|). */
M4X_INLINE m4x_vec2 m4x_vec2_add_scaled(m4x_vec2 a, m4x_vec2 b, float factor);

/** `-v`. Exact. */
M4X_INLINE m4x_vec2 m4x_vec2_negate(m4x_vec2 v);

/** The magnitude of each component. Exact. */
M4X_INLINE m4x_vec2 m4x_vec2_abs(m4x_vec2 v);

/** The lesser of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec2 m4x_vec2_min(m4x_vec2 a, m4x_vec2 b);

/** The greater of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec2 m4x_vec2_max(m4x_vec2 a, m4x_vec2 b);

/** `min(max(v, low), high)`, so NaN becomes `low`. Exact. */
M4X_INLINE m4x_vec2 m4x_vec2_clamp(m4x_vec2 v, m4x_vec2 low, m4x_vec2 high);

/** Exactly `a` at t = 0 and `b` at t = 1; other `t` extrapolate. Error: 3u (|(1 - t) a| + |t b|).
 */
M4X_INLINE m4x_vec2 m4x_vec2_lerp(m4x_vec2 a, m4x_vec2 b, float t);

/** The dot product. Error: 2u dot(|a|, |b|). */
M4X_INLINE float m4x_vec2_dot(m4x_vec2 a, m4x_vec2 b);

/** `dot(v, v)`, which overflows from a length of 1.8e19. Relative error: 2u. */
M4X_INLINE float m4x_vec2_length_squared(m4x_vec2 v);

/** The length, also where its square leaves float's range. Relative error: 3u. */
M4X_INLINE float m4x_vec2_length(m4x_vec2 v);

/** `length_squared(a - b)`. Relative error: 5u. */
M4X_INLINE float m4x_vec2_distance_squared(m4x_vec2 a, m4x_vec2 b);

/** `length(a - b)`. Relative error: 4u. */
M4X_INLINE float m4x_vec2_distance(m4x_vec2 a, m4x_vec2 b);

/** `v` at unit length, however long or short it is. Zero stays zero. Relative error: 4u. */
M4X_INLINE m4x_vec2 m4x_vec2_normalize(m4x_vec2 v);

/** Whether no component of `a - b` is larger than `tolerance` in size, or NaN. */
M4X_INLINE bool m4x_vec2_approx_equal(m4x_vec2 a, m4x_vec2 b, float tolerance);

/** `a + b`. Correctly rounded. */
M4X_INLINE m4x_vec3 m4x_vec3_add(m4x_vec3 a, m4x_vec3 b);

/** `a - b`. Correctly rounded. */
M4X_INLINE m4x_vec3 m4x_vec3_sub(m4x_vec3 a, m4x_vec3 b);

/** `a * b` in each component. Correctly rounded. */
M4X_INLINE m4x_vec3 m4x_vec3_mul(m4x_vec3 a, m4x_vec3 b);

/** `a / b` in each component, as C divides: also by zero. Correctly rounded. */
M4X_INLINE m4x_vec3 m4x_vec3_div(m4x_vec3 a, m4x_vec3 b);

/** `v * factor`. Correctly rounded. */
M4X_INLINE m4x_vec3 m4x_vec3_scale(m4x_vec3 v, float factor);

/** `a + b * factor`. Error: 2u (|a| + |b factor|). */
M4X_INLINE m4x_vec3 m4x_vec3_add_scaled(m4x_vec3 a, m4x_vec3 b, float factor);

/** `-v`. Exact. */
M4X_INLINE m4x_vec3 m4x_vec3_negate(m4x_vec3 v);

/** The magnitude of each component. Exact. */
M4X_INLINE m4x_vec3 m4x_vec3_abs(m4x_vec3 v);

/** The lesser of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec3 m4x_vec3_min(m4x_vec3 a, m4x_vec3 b);

/** The greater of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec3 m4x_vec3_max(m4x_vec3 a, m4x_vec3 b);

/** `min(max(v, low), high)`, so NaN becomes `low`. Exact. */
M4X_INLINE m4x_vec3 m4x_vec3_clamp(m4x_vec3 v, m4x_vec3 low, m4x_vec3 high);

/** Exactly `a` at t = 0 and `b` at t = 1; other `t` extrapolate. Error: 3u (|(1 - t) a| + |t b|).
 */
M4X_INLINE m4x_vec3 m4x_vec3_lerp(m4x_vec3 a, m4x_vec3 b, float t);

/** The dot product. Error: 3u dot(|a|, |b|). */
M4X_INLINE float m4x_vec3_dot(m4x_vec3 a, m4x_vec3 b);

/** `dot(v, v)`, which overflows from a length of 1.8e19. Relative error: 3u. */
M4X_INLINE float m4x_vec3_length_squared(m4x_vec3 v);

/** The length, also where its square leaves float's range. Relative error: 3u. */
M4X_INLINE float m4x_vec3_length(m4x_vec3 v);

/** `length_squared(a - b)`. Relative error: 5u. */
M4X_INLINE float m4x_vec3_distance_squared(m4x_vec3 a, m4x_vec3 b);

/** `length(a - b)`. Relative error: 4u. */
M4X_INLINE float m4x_vec3_distance(m4x_vec3 a, m4x_vec3 b);

/** `v` at unit length, however long or short it is. Zero stays zero. Relative error: 4u. */
M4X_INLINE m4x_vec3 m4x_vec3_normalize(m4x_vec3 v);

/** Whether no component of `a - b` is larger than `tolerance` in size, or NaN. */
M4X_INLINE bool m4x_vec3_approx_equal(m4x_vec3 a, m4x_vec3 b, float tolerance);

/** `v` mirrored in the plane with the unit `normal`. Error: 12u length(v). */
M4X_INLINE m4x_vec3 m4x_vec3_reflect(m4x_vec3 v, m4x_vec3 normal);

/** The cross product: X cross Y is Z. Error: 2u times the sum of the sizes of the two terms. */
M4X_INLINE m4x_vec3 m4x_vec3_cross(m4x_vec3 a, m4x_vec3 b);

/** The part of `v` along `onto`, which may have any length; zero if that is zero.
 * Error: 12u length(v). */
M4X_INLINE m4x_vec3 m4x_vec3_project(m4x_vec3 v, m4x_vec3 onto);

/** The unit direction `v` bent at a surface whose unit `normal` faces it, where `ratio` is the
 * index of refraction that it leaves over the one it enters. Zero on total internal reflection.
 * Error: 16u (1 + ratio)^2 over the cosine of the angle at which it leaves. */
M4X_INLINE m4x_vec3 m4x_vec3_refract(m4x_vec3 v, m4x_vec3 normal, float ratio);

/** A unit vector at right angles to `v`, which may have any length; +X for zero. Error: 4u. */
M4X_INLINE m4x_vec3 m4x_vec3_perpendicular(m4x_vec3 v);

/** The angle from 0 to pi between two vectors of any length; 0 if one is zero.
 * Relative error: 2u, for tiny angles too. */
M4X_API float m4x_vec3_angle(m4x_vec3 a, m4x_vec3 b);

/** x, y and z of `v`. */
M4X_INLINE m4x_vec3 m4x_vec3_from_vec4(m4x_vec4 v);

/** `a + b`. Correctly rounded. */
M4X_INLINE m4x_vec4 m4x_vec4_add(m4x_vec4 a, m4x_vec4 b);

/** `a - b`. Correctly rounded. */
M4X_INLINE m4x_vec4 m4x_vec4_sub(m4x_vec4 a, m4x_vec4 b);

/** `a * b` in each component. Correctly rounded. */
M4X_INLINE m4x_vec4 m4x_vec4_mul(m4x_vec4 a, m4x_vec4 b);

/** `a / b` in each component, as C divides: also by zero. Correctly rounded. */
M4X_INLINE m4x_vec4 m4x_vec4_div(m4x_vec4 a, m4x_vec4 b);

/** `v * factor`. Correctly rounded. */
M4X_INLINE m4x_vec4 m4x_vec4_scale(m4x_vec4 v, float factor);

/** `a + b * factor`. Error: 2u (|a| + |b factor|). */
M4X_INLINE m4x_vec4 m4x_vec4_add_scaled(m4x_vec4 a, m4x_vec4 b, float factor);

/** `-v`. Exact. */
M4X_INLINE m4x_vec4 m4x_vec4_negate(m4x_vec4 v);

/** The magnitude of each component. Exact. */
M4X_INLINE m4x_vec4 m4x_vec4_abs(m4x_vec4 v);

/** The lesser of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec4 m4x_vec4_min(m4x_vec4 a, m4x_vec4 b);

/** The greater of each component; that of `b` if either is NaN. Exact. */
M4X_INLINE m4x_vec4 m4x_vec4_max(m4x_vec4 a, m4x_vec4 b);

/** `min(max(v, low), high)`, so NaN becomes `low`. Exact. */
M4X_INLINE m4x_vec4 m4x_vec4_clamp(m4x_vec4 v, m4x_vec4 low, m4x_vec4 high);

/** Exactly `a` at t = 0 and `b` at t = 1; other `t` extrapolate. Error: 3u (|(1 - t) a| + |t b|).
 */
M4X_INLINE m4x_vec4 m4x_vec4_lerp(m4x_vec4 a, m4x_vec4 b, float t);

/** The dot product. Error: 3u dot(|a|, |b|). */
M4X_INLINE float m4x_vec4_dot(m4x_vec4 a, m4x_vec4 b);

/** `dot(v, v)`, which overflows from a length of 1.8e19. Relative error: 3u. */
M4X_INLINE float m4x_vec4_length_squared(m4x_vec4 v);

/** The length, also where its square leaves float's range. Relative error: 3u. */
M4X_INLINE float m4x_vec4_length(m4x_vec4 v);

/** `length_squared(a - b)`. Relative error: 5u. */
M4X_INLINE float m4x_vec4_distance_squared(m4x_vec4 a, m4x_vec4 b);

/** `length(a - b)`. Relative error: 4u. */
M4X_INLINE float m4x_vec4_distance(m4x_vec4 a, m4x_vec4 b);

/** `v` at unit length, however long or short it is. Zero stays zero. Relative error: 4u. */
M4X_INLINE m4x_vec4 m4x_vec4_normalize(m4x_vec4 v);

/** Whether no component of `a - b` is larger than `tolerance` in size, or NaN. */
M4X_INLINE bool m4x_vec4_approx_equal(m4x_vec4 a, m4x_vec4 b, float tolerance);

/** `v` mirrored in the plane with the unit `normal`. Error: 12u length(v). */
M4X_INLINE m4x_vec4 m4x_vec4_reflect(m4x_vec4 v, m4x_vec4 normal);

/** `v` with a fourth component: 1 for a point, 0 for a direction. */
M4X_INLINE m4x_vec4 m4x_vec4_from_vec3(m4x_vec3 v, float w);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/vec2.h"
#include "inline/vec3.h"
#include "inline/vec4.h"
#endif

#endif
