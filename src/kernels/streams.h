/* One matrix applied to a stream of vectors. Packed 3-vectors fill every lane, dense ones go
 * through windows, and all others go one per group. */
#ifndef M4X_SRC_KERNELS_STREAMS_H
#define M4X_SRC_KERNELS_STREAMS_H

#include "../entry/streams.h"
#include "../memory/addresses.h"
#include "../memory/lane_windows.h"
#include "../memory/memory.h"
#include "linear_maps.h"

/* `m` holds a row for each of the three registers of results, and then the matrix's last row. */
M4X_FORCE_INLINE void transform_packed(stream_kind kind, float *out, const m4x_fw *m,
                                       const float *in, size_t first, size_t count) {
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
M4X_FORCE_INLINE void stream_strided(stream_kind kind, float *out, size_t out_stride,
                                     const m4x_mat4 *m, const float *in, size_t in_stride,
                                     size_t count) {
    m4x_fw columns[4];
    m4x_fw_broadcast_columns(columns, m);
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

/* Each way through a stream is a function of its own, so that a short stream pays only for the
 * registers of its way. */
#define STREAM_KERNEL(name, way, kind)                                               \
    static M4X_NOINLINE void name(float *out, size_t out_stride, const m4x_mat4 *m,  \
                                  const float *in, size_t in_stride, size_t count) { \
        way(kind, out, out_stride, m, in, in_stride, count);                         \
    }

STREAM_KERNEL(strided_vec4s, stream_strided, VEC4S)
STREAM_KERNEL(strided_points, stream_strided, POINTS)
STREAM_KERNEL(strided_directions, stream_strided, DIRECTIONS)
STREAM_KERNEL(strided_projections, stream_strided, PROJECTED_POINTS)

M4X_FORCE_INLINE void finish_stream(stream_kind kind, float *out, size_t out_stride,
                                    const m4x_mat4 *m, const float *in, size_t in_stride,
                                    size_t done, size_t count) {
    m4x_stream_kernel *const kernel = kind == POINTS       ? strided_points
                                      : kind == DIRECTIONS ? strided_directions
                                                           : strided_projections;
    if (done < count) {
        kernel(out + done * out_stride, out_stride, m, in + done * in_stride, in_stride,
               count - done);
    }
}

/* Up to this many take fewer divisions one per group. */
enum { FEW_PROJECTIONS = FEW_ITEMS > 0 ? 7 : 0 };

M4X_FORCE_INLINE void stream_packed(stream_kind kind, float *out, size_t out_stride,
                                    const m4x_mat4 *m, const float *in, size_t in_stride,
                                    size_t count) {
    (void)out_stride, (void)in_stride;
    if (kind == VEC4S) {
        stream_strided(kind, out, 4, m, in, 4, count);
        return;
    }
    const size_t in_lanes =
        worth_runs(count, kind == PROJECTED_POINTS ? FEW_PROJECTIONS : FEW_ITEMS);
    if (M4X_LIKELY(in_lanes > 0)) {
        m4x_fw rows[16];
        M4X_UNROLL
        for (size_t i = 0; i < 16; i++) {
            const float *const column = m->m + 4 * (i % 4);
            rows[i] = i < 12 ? for_results(column, i / 4) : m4x_fw_splat(column[3]);
        }
        IN_BLOCKS(M4X_LANES, in_lanes, transform_packed, kind, out, rows, in);
    }
    finish_stream(kind, out, 3, m, in, 3, in_lanes, count);
}

STREAM_KERNEL(packed_vec4s, stream_packed, VEC4S)
STREAM_KERNEL(packed_points, stream_packed, POINTS)
STREAM_KERNEL(packed_directions, stream_packed, DIRECTIONS)
STREAM_KERNEL(packed_projections, stream_packed, PROJECTED_POINTS)

/* In place, a load would wait for a store whose window it overlaps, so it goes first. If two loads
 * shared their masks, GCC 12 would keep those on the stack. */
M4X_FORCE_INLINE void stream_dense(stream_kind kind, float *out, size_t out_stride,
                                   const m4x_mat4 *m, const float *in, size_t in_stride,
                                   size_t count) {
    const windows to = windows_for(out_stride), from = windows_for(in_stride);
    m4x_fw rows[16], v = load_windows(in, windows_for(opaque(in_stride)));
    splat_rows(rows, m); /* of which a projection keeps the last */
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        rows[i] = for_windows(to, m->m + 4 * i);
    }
    const size_t whole = count - count % M4X_GROUPS;
    const float *next = in;
    float *target = out;
    size_t left = whole;
    do {
        const m4x_fw xyz[3] = {window_operand(to, from, v, 0), window_operand(to, from, v, 1),
                               window_operand(to, from, v, 2)};
        const m4x_fw result = transform_row(kind, rows, 0, xyz);
        left -= M4X_GROUPS;
        if (M4X_LIKELY(left > 0)) {
            next += M4X_GROUPS * in_stride;
            v = load_windows(next, from);
        }
        store_windows(target, to, result);
        target = advance_bytes(target, M4X_GROUPS * out_stride * sizeof *out);
    } while (left > 0);
    finish_stream(kind, out, out_stride, m, in, in_stride, whole, count);
}

STREAM_KERNEL(dense_points, stream_dense, POINTS)
STREAM_KERNEL(dense_projections, stream_dense, PROJECTED_POINTS)

/* Directions come with a translation of -0. It changes no bit, and fused on x86 it is free. */
enum { TRANSLATES_FOR_FREE = M4X_FUSED && M4X_ISA >= M4X_ISA_AVX2 };

#define STREAM_KERNELS                                                            \
    .vec4s = {packed_vec4s, strided_vec4s, NULL},                                 \
    .points = {packed_points, strided_points, HAS_WINDOWS ? dense_points : NULL}, \
    .directions = {TRANSLATES_FOR_FREE ? packed_points : packed_directions,       \
                   TRANSLATES_FOR_FREE ? strided_points : strided_directions,     \
                   HAS_WINDOWS ? dense_points : NULL},                            \
    .projections = {packed_projections, strided_projections,                      \
                    HAS_WINDOWS ? dense_projections : NULL}

#endif
