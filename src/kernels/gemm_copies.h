/* The copies that a matrix product makes on the stack. */
#ifndef M4X_SRC_KERNELS_GEMM_COPIES_H
#define M4X_SRC_KERNELS_GEMM_COPIES_H

#include "gemm_across.h"

/* Copies a factor that is not transposed. */
M4X_FORCE_INLINE void copy_down(size_t vectors, double *to, size_t ld, m4x_factor from, size_t rows,
                                size_t columns) {
    const m4x_dw scale = m4x_dw_splat(from.scale);
    const size_t last = vector_start(height_of(vectors) - 1, vectors, rows);
    for (; columns > 0; columns--) {
        for (size_t i = 0; i < last; i += DOUBLE_LANES) {
            m4x_dw_store(to + i, m4x_dw_mul(scale, m4x_dw_load(from.data + i)));
        }
        m4x_dw_store(to + last, m4x_dw_mul(scale, load_rows(from.data + last, 0, vectors, rows)));
        to = advance(to, ld), from.data = advance(from.data, from.across);
    }
}

/* Copies `count` columns, and a register of rows, of a transposed factor. */
M4X_FORCE_INLINE void copy_across(double *to, size_t ld, const double *from, const size_t *starts,
                                  double scale, bool is_scaled, size_t count) {
    m4x_dw columns[ACROSS];
    m4x_dw_load_across(columns, from, starts, count);
    if (!M4X_LIKELY(!is_scaled)) {
        scale_columns(columns, scale);
    }
    M4X_UNROLL
    for (size_t j = 0; j < ACROSS; j++, to = advance(to, ld)) {
        if (j < count) {
            m4x_dw_store(to, columns[j]);
        }
    }
}

static M4X_NOINLINE void copy_transposed(double *to, size_t ld, const m4x_factor *from, size_t rows,
                                         size_t columns) {
    const size_t vectors = height_of(vectors_for(rows));
    const double scale = from->scale;
    const bool is_scaled = opaque(scale != 1);
    size_t starts[DOUBLE_LANES];
    find_rows(starts, from->down, rows);
    for (size_t v = 0; v < vectors; v++) {
        const size_t start = vector_start(v, vectors, rows);
        const double *source = from->data + start * from->down;
        double *next = to + start;
        size_t left = columns;
        for (; left >= ACROSS; left -= ACROSS) {
            copy_across(next, ld, source, starts, scale, is_scaled, ACROSS);
            source += ACROSS, next = advance(next, ACROSS * ld);
        }
        if (left > 0) {
            copy_across(next, ld, source, starts, scale, is_scaled, left);
        }
    }
}

static void copy_matrix(double *to, size_t ld, const m4x_factor *from, size_t rows,
                        size_t columns) {
    if (from->down != 1) {
        copy_transposed(to, ld, from, rows, columns);
    } else if (rows < DOUBLE_LANES) {
        copy_down(0, to, ld, *from, rows, columns);
    } else if (rows == DOUBLE_LANES) {
        copy_down(1, to, ld, *from, DOUBLE_LANES, columns);
    } else if (rows == BLOCK_ROWS) {
        copy_down(BLOCK_ROWS / DOUBLE_LANES, to, ld, *from, BLOCK_ROWS, columns);
    } else {
        copy_down(vectors_for(rows), to, ld, *from, rows, columns);
    }
}

#endif
