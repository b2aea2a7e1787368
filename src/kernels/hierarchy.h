/* A hierarchy in runs of nodes: their local matrices one per lane, and then, since a node may be
 * the parent of the next, their products one at a time. */
#ifndef M4X_SRC_KERNELS_HIERARCHY_H
#define M4X_SRC_KERNELS_HIERARCHY_H

#include "../memory/prefetch.h"
#include "affine_products.h"
#include "trs.h"

M4X_FORCE_INLINE int32_t any_late_parent(const int32_t *parent, size_t first, size_t count) {
    int32_t found = 0, node = (int32_t)first;
    for (size_t i = 0; i < count; i++, node++) {
        found |= (parent[first + i] < -1) | (parent[first + i] >= node);
    }
    return found;
}

/* In two parts, as indices_are_below() is. */
static bool parents_come_first(const int32_t *parent, size_t first, size_t end) {
    const size_t whole = (end - first) & ~(size_t)(M4X_LANES - 1);
    return !(any_late_parent(parent, first, whole) |
             any_late_parent(parent, first + whole, end - first - whole));
}

/* Half a transpose away from lanes: node n's rows are in group n / 4 of rows[...][n % 4]. */
typedef struct local_matrices {
    float rows[3][4][M4X_LANES];
} local_matrices;

M4X_FORCE_INLINE void compose_locals(local_matrices *out, const m4x_trs *local, size_t count) {
    m4x_fw entries[12];
    compose_lanes(entries, 4, 1, local, count);
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        m4x_fw rows[4];
        transpose_in_groups(rows, entries + 4 * row);
        M4X_UNROLL
        for (size_t i = 0; i < 4; i++) {
            m4x_fw_store(out->rows[row][i], rows[i]);
        }
    }
}

/* multiply_rows() for a chain, where latency counts for more than instructions do. */
M4X_FORCE_INLINE void descend(m4x_fw *rows, const local_matrices *locals, size_t node) {
    m4x_fw b[3];
    M4X_UNROLL
    for (size_t row = 0; row < 3; row++) {
        b[row] = m4x_fw_broadcast(locals->rows[row][node % 4] + node / 4 * 4);
    }
    M4X_UNROLL
    for (size_t i = 0; i < AFFINE_REGISTERS; i++) {
        const m4x_fw a = rows[i];
        rows[i] = m4x_fw_add(
            m4x_fw_add(m4x_fw_mul(b[1], M4X_FW_LANE(a, 1)), m4x_fw_mul(b[0], M4X_FW_LANE(a, 0))),
            m4x_fw_madd(b[2], M4X_FW_LANE(a, 2), m4x_fw_keep_last(a)));
    }
}

static void update_hierarchy(m4x_affine *world, const m4x_affine *root, const m4x_trs *local,
                             const int32_t *parent, size_t first, size_t end) {
    m4x_fw rows[AFFINE_REGISTERS]; /* of node `held`, which is most often the next one's parent */
    ptrdiff_t held = -1;
    load_affine(rows, root);
    for (; first < end; first += M4X_LANES) {
        const size_t run = run_length(M4X_LANES, first, end);
        local_matrices locals;
        compose_locals(&locals, local + first, run);
        for (size_t i = 0; i < run; i++) {
            const int32_t above = parent[first + i];
            if (above != held) {
                load_affine(rows, above < 0 ? root : world + above);
            }
            held = (ptrdiff_t)(first + i);
            descend(rows, &locals, i);
            store_affine(world + held, rows);
            prefetch_ahead(world + held);
        }
    }
}

#define HIERARCHY_KERNELS .parents_come_first = parents_come_first, .update = update_hierarchy

#endif
