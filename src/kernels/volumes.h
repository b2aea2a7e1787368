/* The box of a point stream, and transforms of boxes and spheres with one per lane. The operations
 * and their order are those of mat4x/inline/bounds.h, which explains them. */
#ifndef M4X_SRC_KERNELS_VOLUMES_H
#define M4X_SRC_KERNELS_VOLUMES_H

#include "../memory/extremes.h"
#include "../memory/runs.h"
#include "dot.h"

#include <mat4x/bounds.h>

/* Each has the value of its width in floats. */
typedef enum volume_kind { SPHERES = 4, BOXES = 6 } volume_kind;

/* The least and greatest values that each lane has seen. */
typedef struct extremes {
    m4x_fw low, high;
} extremes;

M4X_FORCE_INLINE extremes no_extremes(void) {
    return (extremes){m4x_fw_splat(FLT_MAX), m4x_fw_splat(-FLT_MAX)};
}

M4X_FORCE_INLINE void extend(extremes *seen, m4x_fw low, m4x_fw high) {
    seen->low = m4x_fw_min(low, seen->low);
    seen->high = m4x_fw_max(high, seen->high);
}

M4X_FORCE_INLINE void extend_by_points(extremes *seen, const float *points, size_t stride,
                                       size_t first, size_t count) {
    const m4x_fw v = load_groups(points + first * stride, stride, 3, count);
    extend(seen, v, v);
}

/* Three registers hold M4X_LANES packed points, and each lane always sees the same axis. So they
 * need no shuffle: what the lanes end up with is again packed points. */
M4X_FORCE_INLINE void extend_by_packed_points(extremes *seen, const float *points, size_t count) {
    extremes parts[3] = {no_extremes(), no_extremes(), no_extremes()};
    float lows[3 * M4X_LANES], highs[3 * M4X_LANES];
    for (size_t first = 0; first < count; first += M4X_LANES) {
        M4X_UNROLL
        for (size_t i = 0; i < 3; i++) {
            const m4x_fw v = m4x_fw_load(points + 3 * first + i * M4X_LANES);
            extend(parts + i, v, v);
        }
    }
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        m4x_fw_store(lows + i * M4X_LANES, parts[i].low);
        m4x_fw_store(highs + i * M4X_LANES, parts[i].high);
    }
    m4x_fw low[4], high[4];
    low[3] = high[3] = m4x_fw_splat(0.0f);
    load_fields(low, lows, 3, M4X_LANES);
    load_fields(high, highs, 3, M4X_LANES);
    transpose_in_groups(low, low);
    transpose_in_groups(high, high);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        extend(seen, low[i], high[i]);
    }
}

static void aabb_from_points(m4x_aabb *out, const float *points, size_t stride, size_t count) {
    extremes seen = no_extremes();
    const size_t packed = stride == 3 && count >= 2 * M4X_LANES ? count - count % M4X_LANES : 0;
    if (packed > 0) {
        extend_by_packed_points(&seen, points, packed);
        points += 3 * packed;
    }
    IN_BLOCKS(M4X_GROUPS, count - packed, extend_by_points, &seen, points, stride);
    float lows[M4X_LANES], highs[M4X_LANES];
    m4x_fw_store(lows, seen.low);
    m4x_fw_store(highs, seen.high);
    m4x_f4 low = m4x_f4_load(lows), high = m4x_f4_load(highs);
    for (size_t i = 4; i < M4X_LANES; i += 4) {
        low = m4x_f4_min(m4x_f4_load(lows + i), low);
        high = m4x_f4_max(m4x_f4_load(highs + i), high);
    }
    /* Adding 0 removes -0, which would show in what order the points were met. */
    const m4x_f4 zero = m4x_f4_splat(0.0f);
    *out =
        (m4x_aabb){m4x_f4_to_vec3(m4x_f4_add(low, zero)), m4x_f4_to_vec3(m4x_f4_add(high, zero))};
}

/* m[4 * row + column] is that entry of each matrix, for the top three rows. */
M4X_FORCE_INLINE void load_transforms(m4x_fw *m, const float *p, size_t width, size_t count) {
    if (width == 12) {
        load_fields(m, p, 12, count);
        return;
    }
    m4x_fw by_columns[16];
    load_fields(by_columns, p, 16, count);
    M4X_UNROLL
    for (size_t i = 0; i < 12; i++) {
        m[i] = by_columns[i / 4 + 4 * (i % 4)];
    }
}

M4X_FORCE_INLINE m4x_fw pad_lanes(m4x_fw a, float share) {
    return m4x_fw_madd(m4x_fw_abs(a), m4x_fw_splat(share), a);
}

M4X_FORCE_INLINE void transform_aabb_lanes(m4x_fw *out, const m4x_fw *m, m4x_fw *box) {
    M4X_UNROLL
    for (size_t i = 0; i < 6; i++) {
        box[i] = pad_lanes(clamp_size(box[i], M4X_WIDEST_COORDINATE),
                           i < 3 ? -M4X_BOX_PADDING : M4X_BOX_PADDING);
    }
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        m4x_fw low = pad_lanes(m[4 * row + 3], -M4X_BOX_PADDING),
               high = pad_lanes(m[4 * row + 3], M4X_BOX_PADDING);
        M4X_UNROLL
        for (size_t i = 0; i < 3; i++) {
            const m4x_fw entry = m[4 * row + i];
            const m4x_mw reverses = m4x_fw_less(entry, m4x_fw_splat(0.0f));
            low = m4x_fw_madd(entry, m4x_fw_select(reverses, box[i + 3], box[i]), low);
            high = m4x_fw_madd(entry, m4x_fw_select(reverses, box[i], box[i + 3]), high);
        }
        out[row] = low;
        out[row + 3] = high;
    }
}

M4X_FORCE_INLINE m4x_fw largest_stretch(const m4x_fw *m) {
    m4x_fw shear[3], sums[3];
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        shear[i] = m4x_fw_abs(dot_with_step(m + i, m + (i + 1) % 3, 4));
    }
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        sums[i] =
            m4x_fw_add(m4x_fw_add(dot_with_step(m + i, m + i, 4), shear[i]), shear[(i + 2) % 3]);
    }
    const m4x_fw largest = m4x_fw_max(m4x_fw_max(sums[0], sums[1]), sums[2]);
    return m4x_fw_sqrt(m4x_fw_add(largest, m4x_fw_splat(M4X_LEAST_SQUARED_SCALE)));
}

M4X_FORCE_INLINE void transform_sphere_lanes(m4x_fw *out, const m4x_fw *m, const m4x_fw *sphere) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        out[row] = m4x_fw_add(dot_lanes(m + 4 * row, sphere), m[4 * row + 3]);
    }
    const m4x_fw reach =
        m4x_fw_madd(m4x_fw_sum_of_sizes(sphere), m4x_fw_splat(M4X_OLD_CENTER_PADDING),
                    m4x_fw_mul(m4x_fw_abs(sphere[3]), m4x_fw_splat(M4X_RADIUS_GROWTH)));
    out[3] =
        m4x_fw_madd(reach, largest_stretch(m),
                    m4x_fw_mul(m4x_fw_sum_of_sizes(out), m4x_fw_splat(M4X_NEW_CENTER_PADDING)));
}

M4X_FORCE_INLINE void transform_volumes(volume_kind kind, float *out, const float *matrices,
                                        size_t width, const float *in, size_t count) {
    for (size_t first = 0; first < count; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, count);
        m4x_fw m[12], volume[BOXES], result[BOXES];
        load_transforms(m, matrices + first * width, width, run);
        load_fields(volume, in + first * kind, kind, run);
        if (kind == BOXES) {
            transform_aabb_lanes(result, m, volume);
        } else {
            transform_sphere_lanes(result, m, volume);
        }
        store_fields(out + first * kind, result, kind, run);
    }
}

static void transform_aabbs(float *out, const float *m, size_t width, const float *in,
                            size_t count) {
    transform_volumes(BOXES, out, m, width, in, count);
}

static void transform_spheres(float *out, const float *m, size_t width, const float *in,
                              size_t count) {
    transform_volumes(SPHERES, out, m, width, in, count);
}

#define VOLUME_KERNELS                                                   \
    .from_points = aabb_from_points, .transform_aabbs = transform_aabbs, \
    .transform_spheres = transform_spheres

#endif
