/* Structures of arrays, which hold one item per lane already. A register takes a slice of a block,
 * and every block is done whole. */
#ifndef M4X_SRC_KERNELS_SOA_H
#define M4X_SRC_KERNELS_SOA_H

#include "../entry/soa.h"
#include "../memory/runs.h"
#include "inverse.h"
#include "linear_maps.h"

#include <mat4x/soa.h>

M4X_FORCE_INLINE void load_slice(m4x_fw *m, const m4x_mat4_soa *block, size_t lane) {
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        m[i] = m4x_fw_load(block->m[i] + lane);
    }
}

/* Between them, the slices of a block prefetch a later one. */
M4X_FORCE_INLINE void prefetch_slice(const m4x_mat4_soa *block, size_t lane) {
    M4X_UNROLL
    for (size_t i = 0; i < M4X_LANES; i++) {
        prefetch_ahead(block->m[lane + i]);
    }
}

M4X_FORCE_INLINE void store_slice(m4x_mat4_soa *block, size_t lane, const m4x_fw *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        m4x_fw_store(block->m[i] + lane, m[i]);
    }
}

/* The block that starts at matrix `first`. If it has spare lanes, which may hold anything, this
 * returns a copy with zeros there. */
M4X_FORCE_INLINE const m4x_mat4_soa *clean_block(m4x_mat4_soa *copy, const m4x_mat4_soa *blocks,
                                                 size_t first, size_t count) {
    static const float lane_numbers[M4X_SOA_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                      8, 9, 10, 11, 12, 13, 14, 15};
    const m4x_mat4_soa *const block = blocks + first / M4X_SOA_LANES;
    if (M4X_LIKELY(count - first >= M4X_SOA_LANES)) {
        return block;
    }
    const m4x_fw used = m4x_fw_splat((float)(int)(count - first));
    for (size_t at = 0; at < sizeof *block / sizeof(float); at += M4X_LANES) {
        const m4x_mw is_used = m4x_fw_less(m4x_fw_load(lane_numbers + at % M4X_SOA_LANES), used);
        m4x_fw_store(
            (float *)copy + at,
            m4x_fw_select(is_used, m4x_fw_load((const float *)block + at), m4x_fw_splat(0.0f)));
    }
    return copy;
}

static void soa_pack(m4x_mat4_soa *out, const m4x_mat4 *in, size_t count) {
    for (size_t first = 0; first < M4X_SOA_BLOCKS(count) * M4X_SOA_LANES; first += M4X_LANES) {
        const size_t run = first < count ? run_length(M4X_LANES, first, count) : 0;
        m4x_fw m[16];
        if (run > 0) {
            load_fields(m, in[first].m, 16, run);
        } else {
            M4X_UNROLL
            for (size_t i = 0; i < 16; i++) {
                m[i] = m4x_fw_splat(0.0f);
            }
        }
        store_slice(out + first / M4X_SOA_LANES, first % M4X_SOA_LANES, m);
    }
}

static void soa_unpack(m4x_mat4 *out, const m4x_mat4_soa *in, size_t count) {
    for (size_t first = 0; first < count; first += M4X_LANES) {
        m4x_fw m[16];
        load_slice(m, in + first / M4X_SOA_LANES, first % M4X_SOA_LANES);
        store_fields(out[first].m, m, 16, run_length(M4X_LANES, first, count));
    }
}

M4X_FORCE_INLINE void multiply_slice(m4x_mat4_soa *out, const m4x_mat4_soa *a,
                                     const m4x_mat4_soa *b, size_t lane) {
    m4x_fw left[16];
    load_slice(left, a, lane);
    for (size_t column = 0; column < 16; column += 4) {
        m4x_fw v[4];
        M4X_UNROLL
        for (size_t row = 0; row < 4; row++) {
            v[row] = m4x_fw_load(b->m[column + row] + lane);
        }
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            const m4x_fw row[3] = {left[i], left[i + 4], left[i + 8]};
            m4x_fw_store(out->m[column + i] + lane,
                         m4x_fw_combine(row, v[0], v[1], v[2], m4x_fw_mul(left[i + 12], v[3])));
        }
    }
}

static void soa_mul(m4x_mat4_soa *out, const m4x_mat4_soa *a, const m4x_mat4_soa *b, size_t count) {
    for (size_t first = 0; first < count; first += M4X_SOA_LANES, out++) {
        m4x_mat4_soa copies[2];
        const m4x_mat4_soa *const left = clean_block(copies, a, first, count);
        const m4x_mat4_soa *const right = clean_block(copies + 1, b, first, count);
        for (size_t lane = 0; lane < M4X_SOA_LANES; lane += M4X_LANES) {
            multiply_slice(out, left, right, lane);
        }
    }
}

static size_t soa_inverse(m4x_mat4_soa *out, const m4x_mat4_soa *in, size_t count) {
    size_t failures = 0;
    for (size_t first = 0; first < count; first += M4X_SOA_LANES, out++) {
        m4x_mat4_soa copy;
        const m4x_mat4_soa *block = clean_block(&copy, in, first, count);
        const uint32_t used = (1u << run_length(M4X_SOA_LANES, first, count)) - 1;
        uint32_t doubtful = 0;
        for (size_t lane = 0; lane < M4X_SOA_LANES; lane += M4X_LANES) {
            m4x_fw m[16], inverse[16];
            load_slice(m, block, lane);
            prefetch_slice(block, lane);
            doubtful |= lanes_left(invert_lanes(inverse, m), M4X_LANES) << lane & used;
            if (!M4X_LIKELY(doubtful == 0 || block != out)) { /* the slow path needs the input */
                M4X_MEMCPY(&copy, block, sizeof copy);
                block = &copy;
            }
            store_slice(out, lane, inverse);
        }
        failures += M4X_LIKELY(doubtful == 0) ? 0 : m4x_soa_inverse_slow(out, block, doubtful);
    }
    return failures;
}

M4X_FORCE_INLINE void transform_separate(float *const *out, const m4x_fw *rows,
                                         const float *const *in, size_t first, size_t count) {
    m4x_fw xyz[3], result[3];
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        load_fields(xyz + i, in[i] + first, 1, count);
    }
    transform_lanes(POINTS, result, rows, xyz);
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        store_fields(out[i] + first, result + i, 1, count);
    }
}

static void soa_transform_points(float *const *out, const m4x_mat4 *m, const float *const *in,
                                 size_t count) {
    /* Copies, which the compiler knows that no store changes. */
    float *const to[3] = {out[0], out[1], out[2]};
    const float *const from[3] = {in[0], in[1], in[2]};
    m4x_fw rows[16];
    splat_rows(rows, m);
    IN_BLOCKS(M4X_LANES, count, transform_separate, to, rows, from);
}

#define SOA_KERNELS                                                                 \
    .pack = soa_pack, .unpack = soa_unpack, .mul = soa_mul, .inverse = soa_inverse, \
    .transform_points = soa_transform_points

#endif
