/** @file
 * Bounding volumes and frustum culling. Every rounding here errs outward, so that a visible object
 * is never culled; docs/cameras.md says by how much. In the error bounds, u is 2^-24, and |v| sums
 * the magnitudes of a vector's components.
 *
 * In an array call, the output may be the very array of an input of its type, but must not overlap
 * one in any other way. Pointers to arrays may be null when `count` is 0. */
#ifndef M4X_BOUNDS_H
#define M4X_BOUNDS_H

#include "clip.h"
#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** The box that holds nothing: its `min` is FLT_MAX and its `max` is -FLT_MAX. */
M4X_INLINE m4x_aabb m4x_aabb_empty(void);

/** The least box that holds `a` and `b`. Exact. */
M4X_INLINE m4x_aabb m4x_aabb_merge(m4x_aabb a, m4x_aabb b);

/** Writes the least box that holds `count` points of three floats each, `stride` bytes apart: a
 * multiple of 4, or 0 for packed points. Bytes between points are not read. Exact. NaN coordinates
 * are ignored, and no points give m4x_aabb_empty().
 * Returns M4X_OK, or the cause with nothing written. */
M4X_API m4x_status m4x_aabb_from_points(m4x_aabb *out, const void *points, size_t stride,
                                        size_t count);

/** A box that holds all of `box` after `m`, whose bottom row is ignored. Each side lies outside
 * that of the least such box, by at most 14u of the magnitudes of the four terms that sum to it.
 * An infinite coordinate counts as FLT_MAX. An empty box stays empty unless `m` flattens it. */
M4X_CHECKED m4x_aabb m4x_mat4_transform_aabb(m4x_mat4 m, m4x_aabb box);

/** m4x_mat4_transform_aabb() for an m4x_affine. */
M4X_CHECKED m4x_aabb m4x_affine_transform_aabb(m4x_affine m, m4x_aabb box);

/** A sphere that holds all of `sphere` after `m`, whose bottom row is ignored and whose scale must
 * be below 2^63. Its centre is the transformed one, with the error of m4x_mat4_transform().
 *
 * For a translation, rotation and scale, the radius is multiplied by the largest scale s (at least
 * 2^-60), and grows by at most 40u of itself, 6u s |old centre| and 3u |new centre|. Under shear
 * it may be up to 17% more. */
M4X_CHECKED m4x_sphere m4x_mat4_transform_sphere(m4x_mat4 m, m4x_sphere sphere);

/** m4x_mat4_transform_sphere() for an m4x_affine. */
M4X_CHECKED m4x_sphere m4x_affine_transform_sphere(m4x_affine m, m4x_sphere sphere);

/** `out[i] = m4x_mat4_transform_aabb(m[i], in[i])`. */
M4X_API void m4x_mat4_transform_aabb_array(m4x_aabb *out, const m4x_mat4 *m, const m4x_aabb *in,
                                           size_t count);

/** `out[i] = m4x_affine_transform_aabb(m[i], in[i])`. */
M4X_API void m4x_affine_transform_aabb_array(m4x_aabb *out, const m4x_affine *m, const m4x_aabb *in,
                                             size_t count);

/** `out[i] = m4x_mat4_transform_sphere(m[i], in[i])`. */
M4X_API void m4x_mat4_transform_sphere_array(m4x_sphere *out, const m4x_mat4 *m,
                                             const m4x_sphere *in, size_t count);

/** `out[i] = m4x_affine_transform_sphere(m[i], in[i])`. */
M4X_API void m4x_affine_transform_sphere_array(m4x_sphere *out, const m4x_affine *m,
                                               const m4x_sphere *in, size_t count);

/** The left, right, bottom, top, near and far planes of a projection, in the space that
 * `view_projection` starts from, with unit normals that point inward.
 *
 * A plane is (0, 0, 0, 1), which everything is inside, if it is at infinity, if rounding the matrix
 * could have put it there, or if floats cannot normalise it. The others are those of a clip volume
 * that is wider by 4u, moved outward by 4u of the two translation entries that they come from.
 * Error: 8u of each component, and 2u of the terms that sum to it. */
M4X_CHECKED m4x_frustum m4x_frustum_from_mat4(m4x_mat4 view_projection, m4x_clip clip);

/** False only if all of `box` is outside one plane, whose normals must have unit length or be zero.
 * It is false if the box is outside by more than 32u (|min| + |max|). A NaN makes it true. */
M4X_CHECKED bool m4x_aabb_is_visible(const m4x_frustum *frustum, m4x_aabb box);

/** As m4x_aabb_is_visible(), with a margin of 32u (|center| + 2 radius). A point has radius 0. */
M4X_CHECKED bool m4x_sphere_is_visible(const m4x_frustum *frustum, m4x_sphere sphere);

/** Of boxes `first` to `first + count - 1`, writes the indices of those that m4x_aabb_is_visible()
 * accepts, ascending, and returns how many. `visible` has `count` slots, and those after the last
 * index may be overwritten too. `first + count` must not exceed 2^32. */
M4X_API size_t m4x_cull_aabbs(uint32_t *visible, const m4x_frustum *frustum, const m4x_aabb *boxes,
                              size_t first, size_t count);

/** m4x_cull_aabbs() for spheres. */
M4X_API size_t m4x_cull_spheres(uint32_t *visible, const m4x_frustum *frustum,
                                const m4x_sphere *spheres, size_t first, size_t count);

M4X_END_C

#if M4X_DEFINE_INLINE
#include "inline/bounds.h"
#include "inline/frustum.h"
#endif

#endif
