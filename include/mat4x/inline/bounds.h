/* The volumes of bounds.h, with one across a register. src/kernels/volumes.h does the same
 * operations in the same order with one per lane. */
#ifndef M4X_INLINE_BOUNDS_H
#define M4X_INLINE_BOUNDS_H

#include "../affine.h"
#include "../bounds.h"
#include "../vec.h"
#include "geometry.h"

/* A box is widened by this share of each coordinate, which outweighs the rounding of its transform.
 * The widest coordinate is the one that then becomes FLT_MAX. */
#define M4X_BOX_PADDING 4.76837158e-7f /* 8u */
#define M4X_WIDEST_COORDINATE 3.40282184e38f

/* A sphere grows by shares of its radius, and of its centre before and after the transform. */
#define M4X_RADIUS_GROWTH 1.00000072f           /* 1 + 12u */
#define M4X_OLD_CENTER_PADDING 2.38418579e-7f   /* 4u */
#define M4X_NEW_CENTER_PADDING 1.1920929e-7f    /* 2u */
#define M4X_LEAST_SQUARED_SCALE 7.52316385e-37f /* 2^-120, which outweighs underflow */

M4X_INLINE m4x_aabb m4x_aabb_empty(void) {
    const m4x_aabb empty = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    return empty;
}

M4X_INLINE m4x_aabb m4x_aabb_merge(m4x_aabb a, m4x_aabb b) {
    const m4x_aabb merged = {m4x_vec3_lesser(a.min, b.min), m4x_vec3_greater(a.max, b.max)};
    return merged;
}

#if M4X_DEFINE_CHECKED

/* `a`, moved by `share` of its size. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_pad(m4x_f4 a, m4x_f4 share) {
    return m4x_f4_madd(m4x_f4_abs(a), share, a);
}

/* Two coordinates of a box's `min` and two of its `max`, made finite and moved outward. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_widen(m4x_f4 a) {
    const float share = M4X_BOX_PADDING;
    return m4x_f4_pad(m4x_f4_clamp_size(a, M4X_WIDEST_COORDINATE),
                      m4x_f4_set(-share, -share, share, share));
}

/* Adds one column's least and greatest contributions to the sides of a box. */
M4X_FORCE_INLINE void m4x_f4_add_span(m4x_f4 *sides, m4x_f4 column, m4x_f4 low, m4x_f4 high) {
    const m4x_m4 reverses = m4x_f4_less(column, m4x_f4_splat(0.0f));
    sides[0] = m4x_f4_madd(column, m4x_f4_select(reverses, high, low), sides[0]);
    sides[1] = m4x_f4_madd(column, m4x_f4_select(reverses, low, high), sides[1]);
}

M4X_CHECKED m4x_aabb m4x_mat4_transform_aabb(m4x_mat4 m, m4x_aabb box) {
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &m);
    /* The z are needed last, so in a register of their own they delay nothing. */
    const m4x_f4 xy = m4x_f4_widen(m4x_f4_set(box.min.x, box.min.y, box.max.x, box.max.y));
    const m4x_f4 z =
        m4x_f4_widen(M4X_F4_SHUFFLE(m4x_f4_splat(box.min.z), m4x_f4_splat(box.max.z), 0, 0, 0, 0));
    m4x_f4 sides[2] = {m4x_f4_pad(columns[3], m4x_f4_splat(-M4X_BOX_PADDING)),
                       m4x_f4_pad(columns[3], m4x_f4_splat(M4X_BOX_PADDING))};
    m4x_f4_add_span(sides, columns[0], M4X_F4_LANE(xy, 0), M4X_F4_LANE(xy, 2));
    m4x_f4_add_span(sides, columns[1], M4X_F4_LANE(xy, 1), M4X_F4_LANE(xy, 3));
    m4x_f4_add_span(sides, columns[2], M4X_F4_LANE(z, 0), M4X_F4_LANE(z, 2));
    const m4x_aabb result = {m4x_f4_to_vec3(sides[0]), m4x_f4_to_vec3(sides[1])};
    return result;
}

/* |x| + |y| + |z|, in the first lane. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_sum_of_sizes(m4x_f4 v) {
    const m4x_f4 sizes = m4x_f4_abs(v);
    return m4x_f4_add(m4x_f4_add(sizes, M4X_F4_LANE(sizes, 1)), M4X_F4_LANE(sizes, 2));
}

/* The square of the largest stretch is the largest eigenvalue of the columns' dot products, which
 * no row of those can sum to less than (Gershgorin). For perpendicular columns the two are equal.
 */
M4X_FORCE_INLINE m4x_f4 m4x_f4_largest_stretch(const m4x_f4 *rows) {
    const m4x_f4 next[3] = {M4X_F4_SWIZZLE(rows[0], 1, 2, 0, 3),
                            M4X_F4_SWIZZLE(rows[1], 1, 2, 0, 3),
                            M4X_F4_SWIZZLE(rows[2], 1, 2, 0, 3)};
    const m4x_f4 shear = m4x_f4_abs(m4x_f4_dot_lanes(rows, next));
    const m4x_f4 sums = m4x_f4_add(m4x_f4_add(m4x_f4_dot_lanes(rows, rows), shear),
                                   M4X_F4_SWIZZLE(shear, 2, 0, 1, 3));
    const m4x_f4 largest =
        m4x_f4_max(m4x_f4_max(M4X_F4_LANE(sums, 0), M4X_F4_LANE(sums, 1)), M4X_F4_LANE(sums, 2));
    return m4x_f4_sqrt(m4x_f4_add(largest, m4x_f4_splat(M4X_LEAST_SQUARED_SCALE)));
}

/* The centre needs the transform by columns, and the radius needs it by rows. */
M4X_FORCE_INLINE m4x_sphere m4x_transform_sphere(m4x_mat4 by_columns, m4x_affine by_rows,
                                                 m4x_sphere sphere) {
    m4x_f4 columns[4], rows[3], old;
    m4x_f4_load_columns(columns, &by_columns);
    m4x_f4_load_affine(rows, &by_rows);
    M4X_MEMCPY(&old, &sphere, sizeof old);
    const m4x_f4 xyz[3] = {M4X_F4_LANE(old, 0), M4X_F4_LANE(old, 1), M4X_F4_LANE(old, 2)};
    const m4x_f4 center = m4x_f4_add(m4x_f4_dot_lanes(columns, xyz), columns[3]);
    const m4x_f4 reach =
        m4x_f4_madd(m4x_f4_sum_of_sizes(old), m4x_f4_splat(M4X_OLD_CENTER_PADDING),
                    m4x_f4_mul(m4x_f4_abs(M4X_F4_LANE(old, 3)), m4x_f4_splat(M4X_RADIUS_GROWTH)));
    m4x_f4 radius =
        m4x_f4_madd(reach, m4x_f4_largest_stretch(rows),
                    m4x_f4_mul(m4x_f4_sum_of_sizes(center), m4x_f4_splat(M4X_NEW_CENTER_PADDING)));
    M4X_KEEP_GUARDED(radius); /* or Clang fills the spare lanes with zeros, to meet an infinity */
    const m4x_f4 zzrr = M4X_F4_SHUFFLE(center, radius, 2, 2, 0, 0);
    const m4x_f4 both = M4X_F4_SHUFFLE(center, zzrr, 0, 1, 0, 2);
    M4X_MEMCPY(&sphere, &both, sizeof sphere);
    return sphere;
}

M4X_CHECKED m4x_aabb m4x_affine_transform_aabb(m4x_affine m, m4x_aabb box) {
    return m4x_mat4_transform_aabb(m4x_mat4_from_affine(m), box);
}

M4X_CHECKED m4x_sphere m4x_mat4_transform_sphere(m4x_mat4 m, m4x_sphere sphere) {
    return m4x_transform_sphere(m, m4x_affine_from_mat4(m), sphere);
}

M4X_CHECKED m4x_sphere m4x_affine_transform_sphere(m4x_affine m, m4x_sphere sphere) {
    return m4x_transform_sphere(m4x_mat4_from_affine(m), m, sphere);
}

#endif
#endif
