/* A hierarchy in runs of nodes: their local matrices one per lane, and then, since a node may be
 * the parent of the next, their products one at a time. */
#ifndef M4X_SRC_KERNELS_HIERARCHY_H
#define M4X_SRC_KERNELS_HIERARCHY_H

#include "../memory/prefetch.h"
#include "affine_products.h"
#include "trs.h"

M4X_FORCE_INLINE uint32_t any_late_parent(const int32_t *parent, size_t first, size_t count) {
    uint32_t found = 0, node = (uint32_t)first;
    for (size_t i = 0; i < count; i++, node++) {
        found |= (uint32_t)parent[first + i] + 1 > node ? UINT32_MAX : 0;
    }
    return found;
}

/* In two parts: at -O2, GCC vectorises only a loop that leaves no remainder. */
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

/* `rows` holds the node before, which is most often the parent. */
M4X_FORCE_INLINE void fetch_parent(m4x_fw *rows, const m4x_affine *world, const m4x_affine *root,
                                   int32_t parent, size_t node) {
    if (parent != (int32_t)node - 1) {
        load_affine(rows, parent < 0 ? root : world + parent);
    }
}

/* Unrolling pays only where a node takes as few instructions as the loop around it. */
M4X_FORCE_INLINE void descend_run(m4x_fw *rows, m4x_affine *world, const m4x_affine *root,
                                  const local_matrices *locals, const int32_t *parent, size_t first,
                                  size_t count) {
    m4x_affine *const out = world + first;
    const int32_t *const above = parent + first;
    size_t i = 0;
    if (AFFINE_REGISTERS == 1 && M4X_LIKELY(count == M4X_LANES)) {
        M4X_UNROLL
        for (; i < M4X_LANES - 1; i++) {
            fetch_parent(rows, world, root, above[i], first + i);
            descend(rows, locals, i);
            store_affine_before_another(out + i, rows);
            prefetch_ahead(out + i);
        }
    }
    for (; i < count; i++) {
        fetch_parent(rows, world, root, above[i], first + i);
        descend(rows, locals, i);
        store_affine(out + i, rows);
        prefetch_ahead(out + i);
    }
}

/* The locals are composed a run ahead, so that no product waits for them. */
static void update_hierarchy(m4x_affine *world, const m4x_affine *root, const m4x_trs *local,
                             const int32_t *parent, size_t first, size_t end) {
    m4x_fw rows[AFFINE_REGISTERS];
    local_matrices locals[2];
    size_t ready = 0, turn = 0;
    load_affine(rows, parent[first] < 0 ? root : world + parent[first]);
    do {
        const size_t next = first + ready, run = run_length(M4X_LANES, next, end);
        if (run > 0) {
            compose_locals(locals + turn, local + next, run);
        }
        turn ^= 1;
        descend_run(rows, world, root, locals + turn, parent, first, ready);
        first = next;
        ready = run;
    } while (ready > 0);
}

#define HIERARCHY_KERNELS .parents_come_first = parents_come_first, .update = update_hierarchy

#endif
