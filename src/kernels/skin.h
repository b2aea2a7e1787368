/* Skinning, a batch of vertices at a time. Their matrices are one per lane here, where cross
 * products and lengths need no shuffles. */
#ifndef M4X_SRC_KERNELS_SKIN_H
#define M4X_SRC_KERNELS_SKIN_H

#include "affine_products.h"
#include "dot.h"
#include "skin_blend.h"

/* Squared lengths between these have neither overflowed nor lost bits on the way. */
#define SHORTEST_DIRECTION 0x1p-80f
#define LONGEST_DIRECTION 0x1p80f

M4X_FORCE_INLINE void skin_cross(m4x_fw *out, const m4x_fw *a, const m4x_fw *b) {
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        out[i] = m4x_fw_nmadd(a[k], b[j], m4x_fw_mul(a[j], b[k]));
    }
}

/* Whether a zero weight is added depends on a vertex's neighbours, and decides the sign of a zero.
 * Adding +0 hides that, so that any split gives the same bits. */
M4X_FORCE_INLINE m4x_fw unsigned_zero(m4x_fw v) { return m4x_fw_add(v, m4x_fw_splat(0.0f)); }

M4X_FORCE_INLINE void skin_position(m4x_fw *p, const skin_block *block) {
    const m4x_mw unweighted = is_zero_lane(block->weight_sum);
    const m4x_fw x = p[0], y = p[1], z = p[2];
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const m4x_fw *const row = block->m + 4 * i;
        p[i] = m4x_fw_select(unweighted, p[i], unsigned_zero(m4x_fw_combine(row, x, y, z, row[3])));
    }
}

/* Leaves alone the lanes whose length is out of range, and returns those that have weight. */
M4X_FORCE_INLINE uint32_t skin_direction(vertex_attribute kind, m4x_fw *v,
                                         const skin_block *block) {
    const m4x_fw one = m4x_fw_splat(1.0f), *const x = block->m, *const y = x + 4, *const z = y + 4;
    m4x_fw skinned[4], y_cross_z[3];
    skin_cross(y_cross_z, y, z);
    const m4x_mw mirrors = m4x_fw_less(dot_lanes(x, y_cross_z), m4x_fw_splat(0.0f));
    const m4x_fw sign = m4x_fw_select(mirrors, m4x_fw_splat(-1.0f), one);
    if (kind == NORMALS) { /* the cofactors' rows are y x z, z x x and x x y */
        m4x_fw x_cross_v[3];
        skin_cross(x_cross_v, x, v);
        skinned[0] = dot_lanes(y_cross_z, v);
        skinned[1] = dot_lanes(z, x_cross_v);
        skinned[2] = m4x_fw_sub(m4x_fw_splat(0.0f), dot_lanes(y, x_cross_v));
    } else {
        skinned[0] = dot_lanes(x, v);
        skinned[1] = dot_lanes(y, v);
        skinned[2] = dot_lanes(z, v);
        skinned[3] = m4x_fw_mul(v[3], sign);
    }
    const m4x_fw squared = dot_lanes(skinned, skinned), shortest = m4x_fw_splat(SHORTEST_DIRECTION);
    const m4x_mw in_range = m4x_mw_and(m4x_fw_less(shortest, squared),
                                       m4x_fw_less(squared, m4x_fw_splat(LONGEST_DIRECTION)));
    const m4x_fw scale =
        m4x_fw_div(kind == NORMALS ? sign : one, m4x_fw_sqrt(m4x_fw_max(squared, shortest)));
    const bool all_in_range = m4x_mw_all(in_range);
    M4X_UNROLL
    for (size_t i = 0; i < attribute_width(kind); i++) {
        const m4x_fw unit = i < 3 ? unsigned_zero(m4x_fw_mul(skinned[i], scale)) : skinned[i];
        v[i] = M4X_LIKELY(all_in_range) ? unit : m4x_fw_select(in_range, unit, v[i]);
    }
    if (M4X_LIKELY(all_in_range)) {
        return 0;
    }
    return m4x_mw_bits(m4x_mw_or(in_range, is_zero_lane(block->weight_sum))) ^
           ((1u << M4X_LANES) - 1);
}

/* Returns whether it leaves any vertex to the slow path. */
M4X_FORCE_INLINE bool skin_blocks(vertex_attribute kind, uint8_t *out, size_t out_stride,
                                  const uint8_t *in, size_t in_stride, skin_block *blocks,
                                  size_t count) {
    uint32_t left = 0;
    for (size_t i = 0; i < count; i++, in += M4X_LANES * in_stride, out += M4X_LANES * out_stride) {
        m4x_fw v[4];
        load_vertices(v, in, in_stride, attribute_width(kind));
        if (kind == POSITIONS) {
            skin_position(v, blocks + i);
        } else {
            blocks[i].left_lanes = skin_direction(kind, v, blocks + i);
            left |= blocks[i].left_lanes;
        }
        store_vertices(out, out_stride, v, attribute_width(kind));
    }
    return left != 0;
}

static M4X_NOINLINE bool skin_any_blocks(vertex_attribute kind, uint8_t *out, size_t out_stride,
                                         const uint8_t *in, size_t in_stride, skin_block *blocks,
                                         size_t count) {
    switch (kind) {
    case POSITIONS:
        return skin_blocks(POSITIONS, out, out_stride, in, in_stride, blocks, count);
    case NORMALS:
        return skin_blocks(NORMALS, out, out_stride, in, in_stride, blocks, count);
    default:
        return skin_blocks(TANGENTS, out, out_stride, in, in_stride, blocks, count);
    }
}

/* The last few vertices go through a padded copy. */
M4X_FORCE_INLINE void skin_attribute(const m4x_skin_job *job, vertex_attribute kind,
                                     skin_block *blocks, size_t first, size_t count) {
    const size_t in_stride = job->in[kind].stride, out_stride = job->out[kind].stride;
    const uint8_t *const in = (const uint8_t *)job->in[kind].data + first * in_stride;
    uint8_t *const out = (uint8_t *)job->out[kind].data + first * out_stride;
    const size_t whole = count / M4X_LANES, done = whole * M4X_LANES, width = attribute_width(kind);
    bool any_left = skin_any_blocks(kind, out, out_stride, in, in_stride, blocks, whole);
    if (done < count) {
        const size_t size = width * sizeof(float);
        m4x_fw room[4];
        uint8_t *const padded = (uint8_t *)room;
        pad_vertices(room, size, in + done * in_stride, in_stride, size, count - done);
        any_left |= skin_any_blocks(kind, padded, size, padded, size, blocks + whole, 1);
        unpad_vertices(out + done * out_stride, out_stride, room, size, count - done);
    }
    for (size_t i = 0; any_left && i < blocks_for(count); i++) {
        m4x_skin_directions_slow(job, kind, first + i * M4X_LANES, blocks[i].left_lanes);
    }
}

/* Every step but the blend waits for memory, so the blend fetches the next batch for them. That
 * costs a tenth of the time, and pays only for a mesh that no L2 cache holds. */
static void find_arrays_ahead(read_ahead *ahead, const m4x_skin_job *job, size_t next) {
    M4X_NO_UNROLL
    for (int kind = POSITIONS; kind <= TANGENTS; kind++) {
        if (job->out[kind].data) {
            add_array_ahead(ahead, job->in[kind].data, job->in[kind].stride, next);
            add_array_ahead(ahead, job->out[kind].data, job->out[kind].stride, next);
        }
    }
    const m4x_influences *const in = &job->influences;
    for (size_t set = 0; set * SET_SIZE < in->count; set++) {
        add_array_ahead(ahead, in->joints[set].data, in->joints[set].stride, next);
        add_array_ahead(ahead, in->weights[set].data, in->weights[set].stride, next);
    }
}

/* Each step is a loop of its own over a batch: short loop bodies overlap in the CPU, where one
 * long one would wait for its own square root. */
static void skin(const m4x_skin_job *job, size_t first, size_t count) {
    whole_affine room[COPIED_JOINTS];
    const spaced_palette palette = fastest_palette(room, job->palette, job->joint_count, count);
    read_ahead ahead;
    ahead.count = 0;
    if (HAS_PREFETCH && count >= 256 * BATCH_VERTICES) {
        find_arrays_ahead(&ahead, job, first + BATCH_VERTICES);
    }
    for (const size_t end = first + count; first < end;) {
        skin_block batch[BATCH_BLOCKS];

        const size_t read = read_batch(batch, &job->influences, first, end - first);
        blend_batch(batch, palette, job->influences.count, blocks_for(read), &ahead);
        M4X_NO_UNROLL
        for (int kind = POSITIONS; kind <= TANGENTS; kind++) {
            if (job->out[kind].data) {
                skin_attribute(job, (vertex_attribute)kind, batch, first, read);
            }
        }
        first += read;
    }
}

static void skin_palette(m4x_affine *palette, const m4x_affine *inverse_bind,
                         const m4x_affine *world, const uint32_t *nodes, size_t count) {
    if (!nodes) {
        affine_mul(palette, world, inverse_bind, count);
        return;
    }
    const size_t packed = count - count % M4X_GROUPS;
    for (size_t i = 0; i < packed; i += M4X_GROUPS) {
        m4x_fw left[3];
        gather_affines(left, world, nodes + i);
        multiply_packed(palette + i, left, inverse_bind + i);
    }
    for (size_t i = packed; i < count; i++) {
        multiply_affines(palette + i, world + nodes[i], inverse_bind + i);
    }
}

#define SKIN_KERNELS .palette = skin_palette, .joints_needed = joints_needed, .skin = skin

#endif
