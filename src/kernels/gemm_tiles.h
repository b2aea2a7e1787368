/* The register tiles of a matrix product. Each keeps a part of C in registers and adds one rank-1
 * update for each p in ascending order, so that no shape or size of tile changes a bit. */
#ifndef M4X_SRC_KERNELS_GEMM_TILES_H
#define M4X_SRC_KERNELS_GEMM_TILES_H

#include "../entry/gemm.h"
#include "../memory/addresses.h"

#include <mat4x/detail/dw.h>

/* The largest tile leaves registers for a column of A, an entry of B and any unfused product. */
enum {
    DOUBLE_LANES = M4X_DOUBLE_LANES,
    TILE_VECTORS = M4X_DOUBLE_REGISTERS == 32 || M4X_FUSED ? 3 : 2,
    TILE_ROWS = TILE_VECTORS * DOUBLE_LANES,
    TILE_COLUMNS = M4X_DOUBLE_REGISTERS / 4
};

/* How many registers hold a column of `rows`; 0 stands for part of one. */
M4X_FORCE_INLINE size_t vectors_for(size_t rows) {
    return rows < DOUBLE_LANES ? 0 : (rows + DOUBLE_LANES - 1) / DOUBLE_LANES;
}

M4X_FORCE_INLINE size_t height_of(size_t vectors) { return vectors > 0 ? vectors : 1; }

/* The last of several vectors ends with the column, and may overlap the one before. Rows that are
 * in both get the same value twice. */
M4X_FORCE_INLINE size_t vector_start(size_t v, size_t vectors, size_t rows) {
    return v > 0 && v + 1 == vectors ? rows - DOUBLE_LANES : v * DOUBLE_LANES;
}

M4X_FORCE_INLINE m4x_dw load_rows(const double *column, size_t v, size_t vectors, size_t rows) {
    return vectors == 0 ? m4x_dw_load_some(column, rows)
                        : m4x_dw_load(column + vector_start(v, vectors, rows));
}

M4X_FORCE_INLINE void load_column(m4x_dw *column, const double *a, size_t vectors, size_t rows) {
    M4X_UNROLL
    for (size_t v = 0; v < height_of(vectors); v++) {
        column[v] = load_rows(a, v, vectors, rows);
    }
}

M4X_FORCE_INLINE void store_rows(double *column, size_t v, size_t vectors, size_t rows, m4x_dw x) {
    if (vectors == 0) {
        m4x_dw_store_some(column, rows, x);
    } else {
        m4x_dw_store(column + vector_start(v, vectors, rows), x);
    }
}

/* Starts each sum from beta times C. */
M4X_FORCE_INLINE void start_tile(size_t vectors, size_t columns, m4x_dw *sums, const m4x_product *g,
                                 const double *c, size_t rows) {
    const size_t height = height_of(vectors);
    M4X_UNROLL
    for (size_t j = 0; j < columns; j++) {
        M4X_UNROLL
        for (size_t v = 0; v < height; v++) {
            sums[j * height + v] = m4x_dw_splat(0);
        }
    }
    if (g->beta == 0) {
        return;
    }
    M4X_UNROLL
    for (size_t j = 0; j < columns; j++, c = advance(c, g->ldc)) {
        M4X_UNROLL
        for (size_t v = 0; v < height; v++) {
            sums[j * height + v] = load_rows(c, v, vectors, rows);
        }
    }
    if (!M4X_LIKELY(g->beta == 1)) {
        M4X_UNROLL
        for (size_t j = 0; j < columns; j++) {
            M4X_UNROLL
            for (size_t v = 0; v < height; v++) {
                sums[j * height + v] = m4x_dw_mul(m4x_dw_splat(g->beta), sums[j * height + v]);
            }
        }
    }
}

/* A row of B, in two halves that share their offsets, so that few registers address it. */
typedef struct b_row {
    const double *halves[2];
    size_t across, thrice_across, down;
} b_row;

M4X_FORCE_INLINE b_row first_b_row(const m4x_product *g, const double *b) {
    const size_t across = g->b.across;
    return (b_row){{b, advance(b, 4 * across)}, across, opaque(3 * across), g->b.down};
}

M4X_FORCE_INLINE m4x_dw b_entry(const b_row *b, size_t j) {
    return m4x_dw_splat(b->halves[j / 4][j % 4 == 3 ? b->thrice_across : j % 4 * b->across]);
}

/* The rank-1 update by a column of A and a row of B, which then moves down. It loads `at_once`
 * entries of that row before it uses them. */
M4X_FORCE_INLINE void update_tile(size_t height, size_t columns, size_t at_once, m4x_dw *sums,
                                  const m4x_dw *column, b_row *b) {
    M4X_UNROLL
    for (size_t first = 0; first < columns; first += at_once) {
        m4x_dw entries[TILE_COLUMNS];
        M4X_UNROLL
        for (size_t j = 0; j < at_once; j++) {
            entries[j] = b_entry(b, first + j);
        }
        M4X_UNROLL
        for (size_t v = 0; v < height; v++) {
            M4X_UNROLL
            for (size_t j = 0; j < at_once; j++) {
                m4x_dw *const sum = sums + (first + j) * height + v;
                *sum = m4x_dw_madd(column[v], entries[j], *sum);
            }
        }
    }
    b->halves[0] = advance(b->halves[0], b->down);
    b->halves[1] = advance(b->halves[1], b->down);
}

M4X_FORCE_INLINE void finish_tile(size_t vectors, size_t columns, const m4x_dw *sums, double *c,
                                  size_t ldc, size_t rows) {
    const size_t height = height_of(vectors);
    M4X_UNROLL
    for (size_t j = 0; j < columns; j++, c = advance(c, ldc)) {
        M4X_UNROLL
        for (size_t v = 0; v < height; v++) {
            store_rows(c, v, vectors, rows, sums[j * height + v]);
        }
    }
}

/* c = a * b + beta * c for one tile. `g` gives beta, the depth and the steps. */
M4X_FORCE_INLINE void multiply_tile(size_t vectors, size_t columns, const m4x_product *g,
                                    const double *a, const double *b, double *c, size_t rows) {
    m4x_dw sums[TILE_VECTORS * TILE_COLUMNS];
    start_tile(vectors, columns, sums, g, c, rows);
    b_row row = first_b_row(g, b);
    for (size_t left = g->k; left > 0; left--) {
        m4x_dw column[TILE_VECTORS];
        load_column(column, a, vectors, rows);
        update_tile(height_of(vectors), columns, 1, sums, column, &row);
        a = advance(a, g->a.across);
    }
    finish_tile(vectors, columns, sums, c, g->ldc, rows);
}

typedef void tile_function(const m4x_product *g, const double *a, const double *b, double *c,
                           size_t rows);

/* A tile that this back end lacks does nothing. */
#define DEFINE_TILE(vectors, columns)                                                              \
    static void tile_##vectors##_##columns(const m4x_product *g, const double *a, const double *b, \
                                           double *c, size_t rows) {                               \
        if ((vectors) <= TILE_VECTORS && (columns) <= TILE_COLUMNS) {                              \
            multiply_tile(vectors, columns, g, a, b, c, rows);                                     \
        }                                                                                          \
    }
#define NAME_TILE(kind, columns) tile_##kind##_##columns,
/* clang-format off */
#define EACH_WIDTH(X, k) X(k, 1) X(k, 2) X(k, 3) X(k, 4) X(k, 5) X(k, 6) X(k, 7) X(k, 8)
#define EACH_TILE(X) EACH_WIDTH(X, 0) EACH_WIDTH(X, 1) EACH_WIDTH(X, 2) EACH_WIDTH(X, 3)
EACH_TILE(DEFINE_TILE)
/* clang-format on */

M4X_FORCE_INLINE tile_function *tile_for(size_t vectors, size_t columns) {
    static tile_function *const tiles[] = {EACH_TILE(NAME_TILE)};
    return tiles[8 * vectors + columns - 1];
}

#endif
