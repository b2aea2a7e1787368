/* Tiles for a transposed A, one register high. Transposing the next columns in registers fills time
 * that so small a tile would spend waiting for its sums. That pays only on wide registers. */
#ifndef M4X_SRC_KERNELS_GEMM_ACROSS_H
#define M4X_SRC_KERNELS_GEMM_ACROSS_H

#include "../numbers.h"
#include "gemm_tiles.h"

enum { HAS_ACROSS = DOUBLE_LANES > 2, ACROSS = M4X_DOUBLES_ACROSS };

/* Where a register's rows start. Spare lanes repeat the last. */
M4X_FORCE_INLINE void find_rows(size_t *starts, size_t down, size_t rows) {
    M4X_UNROLL
    for (size_t i = 0, at = 0; i < DOUBLE_LANES; i++) {
        starts[i] = at;
        at = opaque(at + (i + 1 < rows ? down : 0));
    }
}

M4X_FORCE_INLINE void scale_columns(m4x_dw *columns, double scale) {
    M4X_UNROLL
    for (size_t i = 0; i < ACROSS; i++) {
        columns[i] = m4x_dw_mul(m4x_dw_splat(scale), columns[i]);
    }
}

/* A register's rows of A. */
typedef struct strip {
    m4x_dw columns[ACROSS]; /* the first ones, and in the end the last */
    size_t starts[DOUBLE_LANES];
} strip;

M4X_FORCE_INLINE void multiply_strip(size_t columns, const m4x_product *g, strip *s,
                                     const double *a, double *c, size_t rows) {
    m4x_dw sums[TILE_COLUMNS], now[ACROSS], next[ACROSS];
    const double *const last = a + g->k - ACROSS;
    const size_t is_scaled = opaque(g->a.scale != 1);
    M4X_UNROLL
    for (size_t i = 0; i < ACROSS; i++) {
        now[i] = s->columns[i];
    }
    start_tile(0, columns, sums, g, c, rows);
    b_row row = first_b_row(g, g->b.data);
    do {
        if (!M4X_LIKELY(!is_scaled)) {
            scale_columns(now, g->a.scale);
        }
        a = advance(a, ACROSS);
        m4x_dw_load_across(next, a < last ? a : last, s->starts + unhoisted(0), ACROSS);
        M4X_UNROLL
        for (size_t i = 0; i < ACROSS; i++) {
            update_tile(1, columns, 1, sums, now + i, &row);
            now[i] = next[i];
        }
    } while (opaque(a <= last));
    M4X_UNROLL
    for (size_t i = 1; i < ACROSS; i++) {
        s->columns[i] = now[i];
    }
    for (size_t i = opaque((size_t)(a - last)); i < ACROSS; i++) {
        const m4x_dw column = m4x_dw_mul(m4x_dw_splat(g->a.scale), s->columns[i]);
        update_tile(1, columns, 1, sums, &column, &row);
    }
    finish_tile(0, columns, sums, c, g->ldc, rows);
}

#define DEFINE_STRIP(name, columns)                                                      \
    static void tile_##name##_##columns(const m4x_product *g, strip *s, const double *a, \
                                        double *c, size_t rows) {                        \
        if ((columns) <= TILE_COLUMNS) {                                                 \
            multiply_strip(columns, g, s, a, c, rows);                                   \
        }                                                                                \
    }
/* clang-format off */
EACH_WIDTH(DEFINE_STRIP, across)
/* clang-format on */

static void gemm_across(const m4x_product *g) {
    static void (*const tiles[])(const m4x_product *, strip *, const double *, double *,
                                 size_t) = {EACH_WIDTH(NAME_TILE, across)};
    for (size_t i = 0; i < g->m; i += DOUBLE_LANES) {
        const size_t rows = lesser(g->m - i, DOUBLE_LANES);
        const double *const a = g->a.data + i * g->a.down;
        strip s;
        find_rows(s.starts, g->a.down, rows);
        m4x_dw_load_across(s.columns, a, s.starts, ACROSS);
        tiles[g->n - 1](g, &s, a, g->c + i, rows);
    }
}

#endif
