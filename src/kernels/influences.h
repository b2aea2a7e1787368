/* Turns a mesh's joints and weights, in any format, into what the skinning kernel multiplies by.
 * A block is M4X_LANES vertices, one per lane, and a batch is the blocks that are worked on at
 * once. */
#ifndef M4X_SRC_KERNELS_INFLUENCES_H
#define M4X_SRC_KERNELS_INFLUENCES_H

#include "../entry/skin.h"
#include "../memory/addresses.h"
#include "../memory/integers.h"
#include "../memory/padding.h"
#include "../memory/vertices.h"
#include "../numbers.h"

enum { BATCH_VERTICES = 128, BATCH_BLOCKS = BATCH_VERTICES / M4X_LANES };

typedef union vertex_lanes {
    m4x_fw all;
    float values[M4X_LANES];
    uint32_t offsets[M4X_LANES];
} vertex_lanes;

enum { JOINT, WEIGHT };

typedef vertex_lanes influence[2];

typedef struct skin_block {
    union { /* the second takes the place of the first */
        influence influences[MAX_INFLUENCES];
        m4x_fw m[12]; /* m[4 * row + column] */
    };
    m4x_fw weight_sum;
    uint32_t needed_influences;
    uint32_t left_lanes; /* for the slow path */
} skin_block;

M4X_FORCE_INLINE size_t blocks_for(size_t vertices) {
    return (vertices + M4X_LANES - 1) / M4X_LANES;
}

M4X_FORCE_INLINE void read_blocks(skin_block *out, size_t set, size_t part, const uint8_t *p,
                                  size_t stride, size_t size, size_t blocks) {
    M4X_NO_UNROLL
    for (size_t block = 0; block < blocks; block++, p += M4X_LANES * stride) {
        m4x_fw fields[SET_SIZE];
        if (size == sizeof(float)) {
            load_vertices(fields, p, stride, SET_SIZE);
        } else if (stride == SET_SIZE * size) {
            load_integer_fields(fields, p, SET_SIZE * size, size);
        } else {
            load_integer_fields(fields, p, unhoisted(stride), size);
        }
        M4X_UNROLL
        for (size_t k = 0; k < SET_SIZE; k++) {
            out[block].influences[SET_SIZE * set + k][part].all = fields[k];
        }
    }
}

/* Reads four components for each vertex. */
static M4X_NOINLINE void read_any_blocks(skin_block *out, size_t set, size_t part, const uint8_t *p,
                                         size_t stride, size_t size, size_t blocks) {
    if (size == 1) {
        read_blocks(out, set, part, p, stride, 1, blocks);
    } else if (size == 2) {
        read_blocks(out, set, part, p, stride, 2, blocks);
    } else {
        read_blocks(out, set, part, p, stride, sizeof(float), blocks);
    }
}

/* Reads the joints or weights of a set for a batch of the `remaining` vertices from `first` on.
 * Those that read_any_blocks() would read too much of go through a padded copy. */
M4X_FORCE_INLINE void read_set(skin_block *out, size_t set, size_t part,
                               const m4x_influence_input *in, size_t width, size_t first,
                               size_t remaining) {
    const size_t size = component_size(in->component), count = lesser(remaining, BATCH_VERTICES);
    const size_t loadable = width == SET_SIZE            ? remaining
                            : in->stride == width * size ? remaining - lesser(remaining, 3)
                                                         : 0;
    const size_t blocks = lesser(loadable, count) / M4X_LANES, done = blocks * M4X_LANES;
    const uint8_t *const p = (const uint8_t *)in->data + first * in->stride;
    read_any_blocks(out, set, part, p, in->stride, size, blocks);
    if (done < count) {
        m4x_fw room[BATCH_BLOCKS * SET_SIZE];
        const size_t rest = blocks_for(count - done);
        pad_vertices(room, SET_SIZE * size, p + done * in->stride, in->stride, width * size,
                     count - done);
        read_any_blocks(out + blocks, set, part, (uint8_t *)room, SET_SIZE * size, size, rest);
    }
}

/* Returns how many vertices it read. Spare lanes have no weight. */
static M4X_NOINLINE size_t read_batch(skin_block *batch, const m4x_influences *in, size_t first,
                                      size_t remaining) {
    const size_t arrays = in->count > SET_SIZE ? 4 : 2;
    M4X_NO_UNROLL
    for (size_t i = 0; i < arrays; i++) {
        const size_t set = i / 2, part = i % 2;
        read_set(batch, set, part, (part == JOINT ? in->joints : in->weights) + set,
                 influences_in_set(in->count, set), first, remaining);
    }
    return lesser(remaining, BATCH_VERTICES);
}

M4X_FORCE_INLINE m4x_mw is_zero_lane(m4x_fw v) { return m4x_fw_equal(v, m4x_fw_splat(0.0f)); }

/* The influence's joint, or `otherwise` where it has no weight. */
M4X_FORCE_INLINE m4x_fw weighted_joint(const vertex_lanes *one, m4x_fw otherwise) {
    return m4x_fw_select(is_zero_lane(one[WEIGHT].all), otherwise, one[JOINT].all);
}

/* Makes weights sum to 1, and joints byte offsets into the palette. A zero weight takes another of
 * the vertex's joints, as its own may be out of range or hold a NaN. Dividing, where a reciprocal
 * would round twice, keeps weights of 1 and 1/2 exact.
 * The last influences of a real mesh are mostly zero, and a block does not need those. */
M4X_FORCE_INLINE void normalize_block(skin_block *out, size_t influences, m4x_fw joint_size) {
    influence *const block = out->influences;
    size_t needed = influences;
    while (needed > 1 && m4x_mw_all(is_zero_lane(block[needed - 1][WEIGHT].all))) {
        needed--;
    }
    /* Influences go two at a time, so that an in-order CPU overlaps them. */
    if (needed % 2 != 0) {
        block[needed][WEIGHT].all = block[needed][JOINT].all = m4x_fw_splat(0.0f);
    }
    m4x_fw sum = m4x_fw_splat(0.0f), stand_in = sum;
    M4X_NO_UNROLL
    for (size_t k = 0; k < needed; k += 2) {
        sum = m4x_fw_add(m4x_fw_add(sum, block[k][WEIGHT].all), block[k + 1][WEIGHT].all);
        stand_in = weighted_joint(block[k + 1], weighted_joint(block[k], stand_in));
    }
    const m4x_fw divisor = m4x_fw_select(is_zero_lane(sum), m4x_fw_splat(1.0f), sum);
    M4X_NO_UNROLL
    for (size_t k = 0; k < needed; k += 2) {
        m4x_fw offsets[2], weights[2];
        M4X_UNROLL
        for (size_t i = 0; i < 2; i++) {
            offsets[i] = m4x_fw_mul(weighted_joint(block[k + i], stand_in), joint_size);
            weights[i] = m4x_fw_div(block[k + i][WEIGHT].all, divisor);
        }
        M4X_UNROLL
        for (size_t i = 0; i < 2; i++) {
            store_as_integers(block[k + i][JOINT].offsets, offsets[i]);
            block[k + i][WEIGHT].all = weights[i];
        }
    }
    out->weight_sum = sum;
    out->needed_influences = (uint32_t)needed;
}

static size_t joints_needed(const m4x_influences *in, size_t first, size_t count) {
    const m4x_fw none = m4x_fw_splat(-1.0f);
    m4x_fw last = none;
    for (size_t done = 0; done < count;) {
        skin_block batch[BATCH_BLOCKS];
        const size_t read = read_batch(batch, in, first + done, count - done);
        const size_t blocks = blocks_for(read);
        M4X_NO_UNROLL
        for (size_t k = 0; k < in->count; k++) {
            m4x_fw last_here = none;
            M4X_NO_UNROLL
            for (size_t block = 0; block < blocks; block++) {
                last_here = m4x_fw_max(last_here, weighted_joint(batch[block].influences[k], none));
            }
            last = m4x_fw_max(last, last_here);
        }
        done += read;
    }
    uint32_t lanes[M4X_LANES], needed = 0;
    store_as_integers(lanes, m4x_fw_sub(last, none));
    for (size_t i = 0; i < M4X_LANES; i++) {
        needed = lanes[i] > needed ? lanes[i] : needed;
    }
    return needed;
}

#endif
