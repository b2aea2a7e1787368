/* Matrix products whose factors can be read where they lie. src/gemm_blocks.c makes the rest so. */
#ifndef M4X_SRC_KERNELS_GEMM_H
#define M4X_SRC_KERNELS_GEMM_H

#include "gemm_across.h"
#include "gemm_copies.h"
#include "gemm_squares.h"
#include "gemm_tiles.h"

/* All the rows of a few columns of C. */
M4X_FORCE_INLINE void multiply_columns(const m4x_product *g, const double *b, double *c,
                                       size_t columns) {
    const double *a = g->a.data;
    size_t left = g->m;
    while (left > TILE_ROWS) {
        const size_t rows = next_piece(left, TILE_ROWS, DOUBLE_LANES);
        tile_for(rows / DOUBLE_LANES, columns)(g, a, b, c, rows);
        a += rows, c += rows, left -= rows;
    }
    tile_for(vectors_for(left), columns)(g, a, b, c, left);
}

static M4X_NOINLINE void multiply_tiles(const m4x_product *g) {
    const double *b = g->b.data;
    double *c = g->c;
    size_t left = g->n;
    while (left > TILE_COLUMNS) {
        const size_t columns = next_piece(left, TILE_COLUMNS, TILE_COLUMNS / 2);
        multiply_columns(g, b, c, columns);
        b += columns * g->b.across, c += columns * g->ldc, left -= columns;
    }
    multiply_columns(g, b, c, left);
}

static void gemm(const m4x_product *g) {
    if (M4X_LIKELY(g->m <= TILE_ROWS && g->n <= TILE_COLUMNS)) {
        tile_for(vectors_for(g->m), g->n)(g, g->a.data, g->b.data, g->c, g->m);
    } else {
        multiply_tiles(g);
    }
}

#define GEMM_KERNELS                                                                               \
    .lanes = DOUBLE_LANES, .tile_rows = TILE_ROWS, .tile_columns = TILE_COLUMNS, .multiply = gemm, \
    .multiply_across = HAS_ACROSS ? gemm_across : NULL,                                            \
    .depth_across = HAS_ACROSS ? ACROSS : SIZE_MAX, .copy = copy_matrix,                           \
    .squares = {gemm_side_4, gemm_side_8, gemm_side_16}, .four_by_four = gemm_4x4

#endif
