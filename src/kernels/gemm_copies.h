/* The copies that a matrix product makes on the stack. */
#ifndef M4X_SRC_KERNELS_GEMM_COPIES_H
#define M4X_SRC_KERNELS_GEMM_COPIES_H

#include "gemm_tiles.h"

enum { BLOCK_ROWS = 24 }; /* whole tiles on every back end; a shallower block has more */

M4X_FORCE_INLINE size_t whole_registers(size_t doubles) {
    return (doubles + DOUBLE_LANES - 1) / DOUBLE_LANES * DOUBLE_LANES;
}

M4X_FORCE_INLINE m4x_factor factor_from(m4x_factor f, size_t row, size_t column) {
    f.data += row * f.down + column * f.across;
    return f;
}

/* Copies A where it is not transposed. */
M4X_FORCE_INLINE void pack_down(double *to, size_t ld, m4x_factor a, size_t rows, size_t depth) {
    const size_t vectors = vectors_for(rows);
    for (size_t p = 0; p < depth; p++, to = advance(to, ld), a.data = advance(a.data, a.across)) {
        for (size_t v = 0; v < height_of(vectors); v++) {
            m4x_dw_store(to + vector_start(v, vectors, rows), load_rows(a.data, v, vectors, rows));
        }
    }
}

/* Copies up to DOUBLE_LANES rows of a transposed A. */
M4X_FORCE_INLINE void pack_across(double *to, size_t ld, m4x_factor a, size_t rows, size_t depth) {
    const double *starts[DOUBLE_LANES];
    find_rows(starts, a.data, a.down, rows);
    size_t p = 0;
    for (; p + M4X_DOUBLES_ACROSS <= depth; p += M4X_DOUBLES_ACROSS) {
        m4x_dw columns[M4X_DOUBLES_ACROSS];
        m4x_dw_load_across(columns, starts, p);
        M4X_UNROLL
        for (size_t j = 0; j < M4X_DOUBLES_ACROSS; j++, to = advance(to, ld)) {
            m4x_dw_store(to, columns[j]);
        }
    }
    for (; p < depth; p++, to = advance(to, ld)) {
        M4X_UNROLL
        for (size_t i = 0; i < DOUBLE_LANES; i++) {
            to[i] = starts[i][p];
        }
    }
}

/* Copies `rows` by `depth` entries of `a` to columns that are `ld` apart. With fewer rows than a
 * register holds, it fills the register. */
static M4X_NOINLINE void copy_matrix(double *to, size_t ld, const m4x_factor *from, size_t rows,
                                     size_t depth) {
    const m4x_factor a = *from;
    const size_t vectors = height_of(vectors_for(rows));
    if (a.down != 1) {
        for (size_t v = 0; v < vectors; v++) {
            const size_t start = vector_start(v, vectors, rows);
            pack_across(to + start, ld, factor_from(a, start, 0), rows - start, depth);
        }
    } else if (rows == BLOCK_ROWS) {
        pack_down(to, ld, a, BLOCK_ROWS, depth);
    } else {
        pack_down(to, ld, a, rows, depth);
    }
}

/* Copies alpha times some columns of B to `scaled`, in the order that they are stored, and reads
 * them from there. */
M4X_FORCE_INLINE void scale_b(m4x_product *g, double *scaled, m4x_factor b, size_t columns) {
    const bool down = b.down == 1;
    const size_t length = down ? g->k : columns, from_step = down ? b.across : b.down;
    const size_t to_step = whole_registers(length);
    const m4x_dw alpha = m4x_dw_splat(g->alpha);
    g->b = (m4x_factor){scaled, down ? 1 : to_step, down ? to_step : 1};
    const double *from = b.data;
    size_t lines = down ? columns : g->k;
    if (length < DOUBLE_LANES) {
        for (; lines > 0; lines--, from = advance(from, from_step), scaled += DOUBLE_LANES) {
            m4x_dw_store(scaled, m4x_dw_mul(alpha, m4x_dw_load_some(from, length)));
        }
        return;
    }
    if (length == DOUBLE_LANES) {
        for (; lines > 0; lines--, from = advance(from, from_step), scaled += DOUBLE_LANES) {
            m4x_dw_store(scaled, m4x_dw_mul(alpha, m4x_dw_load(from)));
        }
        return;
    }
    const size_t last = length - DOUBLE_LANES;
    for (; lines > 0; lines--, from = advance(from, from_step), scaled += to_step) {
        for (size_t i = 0; i < last; i += DOUBLE_LANES) {
            m4x_dw_store(scaled + i, m4x_dw_mul(alpha, m4x_dw_load(from + i)));
        }
        m4x_dw_store(scaled + last, m4x_dw_mul(alpha, m4x_dw_load(from + last)));
    }
}

#endif
