/* One matrix applied to a stream of vectors. Packed 3-vectors fill every lane, and all others go
 * one per group; both add in the same order. */
#ifndef M4X_SRC_KERNELS_STREAMS_H
#define M4X_SRC_KERNELS_STREAMS_H

#include "../memory/addresses.h"
#include "../memory/memory.h"

#include <mat4x/mat4.h>

typedef enum stream_kind { VEC4S, POINTS, DIRECTIONS, PROJECTED_POINTS } stream_kind;

/* `m` is the matrix's four columns or one of its rows, as the layout needs. */
M4X_FORCE_INLINE m4x_fw apply_to_xyz(stream_kind kind, const m4x_fw *m, m4x_fw x, m4x_fw y,
                                     m4x_fw z) {
    if (kind == DIRECTIONS) {
        return m4x_fw_madd(m[2], z, m4x_fw_madd(m[1], y, m4x_fw_mul(m[0], x)));
    }
    return m4x_fw_combine(m, x, y, z, m[3]);
}

M4X_FORCE_INLINE m4x_fw nonzero_w(m4x_fw w) {
    return m4x_fw_select(m4x_fw_equal(w, m4x_fw_splat(0.0f)), m4x_fw_splat(M4X_SMALLEST_W), w);
}

/* Entry (row, column) of `m` in all lanes of rows[4 * row + column]. */
M4X_FORCE_INLINE void splat_rows(m4x_fw *rows, const m4x_mat4 *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        rows[i] = m4x_fw_splat(m->m[i / 4 + 4 * (i % 4)]);
    }
}

M4X_FORCE_INLINE m4x_fw transform_row(stream_kind kind, const m4x_fw *rows, size_t row,
                                      const m4x_fw *xyz) {
    const m4x_fw result = apply_to_xyz(kind, rows + 4 * row, xyz[0], xyz[1], xyz[2]);
    if (kind != PROJECTED_POINTS) {
        return result;
    }
    return m4x_fw_div(result, nonzero_w(apply_to_xyz(kind, rows + 12, xyz[0], xyz[1], xyz[2])));
}

/* For vectors that are one to a lane. */
M4X_FORCE_INLINE void transform_lanes(stream_kind kind, m4x_fw *out, const m4x_fw *rows,
                                      const m4x_fw *in) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        out[row] = transform_row(kind, rows, row, in);
    }
}

/* `m` holds a row for each of the three registers of results, and then the matrix's last row. */
M4X_FORCE_INLINE void stream_packed(stream_kind kind, float *out, const m4x_fw *m, const float *in,
                                    size_t first, size_t count) {
    m4x_fw operands[9], results[3];
    load_operands(operands, in + 3 * first, count);
    M4X_UNROLL
    for (size_t part = 0; part < 3; part++) {
        results[part] = transform_row(kind, m, part, operands + 3 * part);
    }
    store_results(out + 3 * first, results, count);
}

/* Short of any division. */
M4X_FORCE_INLINE m4x_fw transform_groups(stream_kind kind, const m4x_fw *columns, const float *in,
                                         size_t stride, size_t count) {
    if (kind == VEC4S) {
        return m4x_fw_transform(columns, load_groups(in, stride, 4, count));
    }
    m4x_fw xyz[3];
    load_splats(xyz, in, stride, count);
    return apply_to_xyz(kind, columns, xyz[0], xyz[1], xyz[2]);
}

M4X_FORCE_INLINE m4x_fw divide_by_w(m4x_fw v) {
    return m4x_fw_div(v, nonzero_w(M4X_FW_LANE(v, 3)));
}

/* The same for four vectors. Where each has a register, one test serves them all. */
M4X_FORCE_INLINE void divide_four_by_w(m4x_fw *v) {
    if (M4X_GROUPS == 1) {
        const m4x_fw w = m4x_fw_zip_high(m4x_fw_zip_high(v[0], v[1]), m4x_fw_zip_high(v[2], v[3]));
        if (M4X_LIKELY(m4x_mw_bits(m4x_fw_equal(w, m4x_fw_splat(0.0f))) == 0)) {
            M4X_UNROLL
            for (size_t i = 0; i < 4; i++) {
                v[i] = m4x_fw_div(v[i], M4X_FW_LANE(v[i], 3));
            }
            return;
        }
    }
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        v[i] = divide_by_w(v[i]);
    }
}

/* Four vectors at a time, loaded before any is stored so that their chains can interleave. */
M4X_FORCE_INLINE void stream_groups(stream_kind kind, float *out, size_t out_stride,
                                    const m4x_fw *columns, const float *in, size_t in_stride,
                                    size_t count) {
    const size_t width = kind == VEC4S ? 4 : 3;
    for (; count >= 4; count -= 4) {
        m4x_fw v[4];
        M4X_UNROLL
        for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
            v[i] = transform_groups(kind, columns, in + i * M4X_GROUPS * in_stride, in_stride,
                                    M4X_GROUPS);
        }
        if (kind == PROJECTED_POINTS) {
            divide_four_by_w(v);
        }
        M4X_UNROLL
        for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
            store_groups(out + i * M4X_GROUPS * out_stride, out_stride, width, M4X_GROUPS, v[i]);
        }
        in = advance_bytes(in, 4 * in_stride * sizeof *in);
        out = advance_bytes(out, 4 * out_stride * sizeof *out);
    }
    M4X_NO_UNROLL
    for (size_t i = 0; i < count; i++) {
        const m4x_fw v = transform_groups(kind, columns, in + i * in_stride, 0, 1);
        store_groups(out + i * out_stride, 0, width, 1,
                     kind == PROJECTED_POINTS ? divide_by_w(v) : v);
    }
}

M4X_FORCE_INLINE void stream(stream_kind kind, float *out, size_t out_stride, const m4x_mat4 *m,
                             const float *in, size_t in_stride, size_t count) {
    const size_t packed =
        kind != VEC4S && out_stride == 3 && in_stride == 3 ? worth_lanes(count) : 0;
    if (packed > 0) {
        m4x_fw rows[16];
        M4X_UNROLL
        for (size_t i = 0; i < 16; i++) {
            const float *const column = m->m + 4 * (i % 4);
            rows[i] = i < 12 ? for_results(column, i / 4) : m4x_fw_splat(column[3]);
        }
        IN_BLOCKS(M4X_LANES, packed, stream_packed, kind, out, rows, in);
    }
    m4x_fw columns[4];
    m4x_fw_broadcast_columns(columns, m);
    if (kind == VEC4S && out_stride == 4 && in_stride == 4) {
        stream_groups(kind, out, 4, columns, in, 4, count);
    } else {
        stream_groups(kind, out + 3 * packed, out_stride, columns, in + 3 * packed, in_stride,
                      count - packed);
    }
}

static void transform_vec4s(float *out, size_t out_stride, const m4x_mat4 *m, const float *in,
                            size_t in_stride, size_t count) {
    stream(VEC4S, out, out_stride, m, in, in_stride, count);
}

static void transform_points(float *out, size_t out_stride, const m4x_mat4 *m, const float *in,
                             size_t in_stride, size_t count) {
    stream(POINTS, out, out_stride, m, in, in_stride, count);
}

static void transform_directions(float *out, size_t out_stride, const m4x_mat4 *m, const float *in,
                                 size_t in_stride, size_t count) {
    stream(DIRECTIONS, out, out_stride, m, in, in_stride, count);
}

static void project_points(float *out, size_t out_stride, const m4x_mat4 *m, const float *in,
                           size_t in_stride, size_t count) {
    stream(PROJECTED_POINTS, out, out_stride, m, in, in_stride, count);
}

#define STREAM_KERNELS                                                        \
    .transform_vec4s = transform_vec4s, .transform_points = transform_points, \
    .transform_directions = transform_directions, .project_points = project_points

#endif
