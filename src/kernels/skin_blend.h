/* The first half of skinning: each vertex's matrix is blended across a register, and then a block
 * of them is turned to one per lane. Loads are what binds it, so each is made to count. */
#ifndef M4X_SRC_KERNELS_SKIN_BLEND_H
#define M4X_SRC_KERNELS_SKIN_BLEND_H

#include "../memory/affine_groups.h"
#include "../memory/read_ahead.h"
#include "influences.h"

typedef struct spaced_palette {
    const uint8_t *joints;
    size_t stride;
} spaced_palette;

/* A load as wide as a cache line counts twice for three in four joints of a packed palette, so
 * such a back end copies one of a usual size to a line for each joint. That spares a mask too. */
enum { COPIED_JOINTS = AFFINE_REGISTERS == 1 ? 128 : 1 };

M4X_FORCE_INLINE spaced_palette fastest_palette(whole_affine *room, const m4x_affine *palette,
                                                size_t joint_count, size_t vertex_count) {
    if (COPIED_JOINTS == 1 || joint_count == 0 ||
        joint_count > lesser(vertex_count / 2, COPIED_JOINTS)) {
        return (spaced_palette){(const uint8_t *)palette, sizeof *palette};
    }
    M4X_NO_UNROLL
    for (size_t i = 0; i < joint_count; i++) {
        load_cached_affine(room[i], palette + i);
    }
    return (spaced_palette){(const uint8_t *)room, sizeof *room};
}

/* Two numbers for the price of one load. */
M4X_FORCE_INLINE void load_offset_pair(uint32_t *out, const uint32_t *p) {
    const union {
        uint64_t pair;
        uint32_t halves[2];
    } order = {(uint64_t)1 << 32};
    uint64_t pair;
    M4X_MEMCPY(&pair, p, sizeof pair);
    out[order.halves[0]] = (uint32_t)pair;
    out[order.halves[1]] = (uint32_t)(pair >> 32);
}

M4X_FORCE_INLINE void add_influence(whole_affine *sums, const uint8_t *palette, bool is_copy,
                                    const vertex_lanes *one, bool is_first) {
    M4X_UNROLL
    for (size_t first = 0; first < M4X_LANES; first += 4) {
        const m4x_fw four = m4x_fw_broadcast(one[WEIGHT].values + first);
        const m4x_fw weights[4] = {M4X_FW_LANE(four, 0), M4X_FW_LANE(four, 1), M4X_FW_LANE(four, 2),
                                   M4X_FW_LANE(four, 3)};
        uint32_t offsets[4];
        load_offset_pair(offsets, one[JOINT].offsets + first);
        load_offset_pair(offsets + 2, one[JOINT].offsets + first + 2);
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            whole_affine joint;
            m4x_fw *const sum = sums[first + i];
            if (is_copy) {
                joint[0] = m4x_fw_load((const float *)(palette + offsets[i]));
            } else {
                load_cached_affine(joint, (const m4x_affine *)(palette + offsets[i]));
            }
            M4X_UNROLL
            for (size_t r = 0; r < AFFINE_REGISTERS; r++) {
                sum[r] = is_first ? m4x_fw_mul(joint[r], weights[i])
                                  : m4x_fw_madd(joint[r], weights[i], sum[r]);
            }
        }
    }
}

M4X_FORCE_INLINE void blend_block(skin_block *block, const uint8_t *palette, bool is_copy) {
    const size_t influences = block->needed_influences;
    whole_affine sums[M4X_LANES];
    add_influence(sums, palette, is_copy, block->influences[0], true);
    M4X_NO_UNROLL
    for (size_t k = 1; k < influences; k++) {
        add_influence(sums, palette, is_copy, block->influences[k], false);
    }
    m4x_fw rows[12];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        affines_to_groups(rows + i, sums + i);
    }
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        transpose_in_groups(block->m + 4 * row, rows + 4 * row);
    }
}

static M4X_NOINLINE void blend_batch(skin_block *batch, spaced_palette palette, size_t influences,
                                     size_t blocks, read_ahead *ahead) {
    const m4x_fw joint_size = m4x_fw_splat((float)(int)palette.stride);

    M4X_NO_UNROLL
    for (size_t i = 0; i < blocks; i++) {
        normalize_block(batch + i, influences, joint_size);
    }
    M4X_NO_UNROLL
    for (size_t i = 0; i < blocks; i++) {
        step_ahead(ahead);
        if (COPIED_JOINTS > 1 && palette.stride == sizeof(whole_affine)) {
            blend_block(batch + i, palette.joints, true);
        } else {
            blend_block(batch + i, palette.joints, false);
        }
    }
}

#endif
