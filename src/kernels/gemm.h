/* Matrix products of any size. A block of A stays in the L1 cache while a block of B streams past
 * it from L2. Only that block of A and one tile's share of B are ever copied, so the stack has room
 * for both. */
#ifndef M4X_SRC_KERNELS_GEMM_H
#define M4X_SRC_KERNELS_GEMM_H

#include "gemm_copies.h"
#include "gemm_squares.h"
#include "gemm_tiles.h"

enum {
    BLOCK_DEPTH = 128,
    BLOCK_COLUMNS = 512,
    ROOM = 4608,           /* doubles on the stack, for a block of A and a tile's share of B */
    CACHED_DOUBLES = 4096, /* about what the L1 cache holds */
    SHALLOW_DEPTH = 16,    /* so few columns of A that the hardware prefetches them all */
    LINE_DOUBLES = 8
};

/* The size of the next piece of `left`: `most`, unless that would leave only `least` or fewer. */
M4X_FORCE_INLINE size_t next_piece(size_t left, size_t most, size_t least) {
    return left <= most ? left : left <= most + least ? most - least : most;
}

M4X_FORCE_INLINE size_t next_rows(size_t left) { return next_piece(left, TILE_ROWS, DOUBLE_LANES); }

M4X_FORCE_INLINE size_t next_columns(size_t left) {
    return next_piece(left, TILE_COLUMNS, TILE_COLUMNS / 2);
}

M4X_FORCE_INLINE void prefetch_columns(const double *c, size_t ldc, size_t rows) {
    for (size_t j = 0; j < TILE_COLUMNS; j++, c = advance(c, ldc)) {
        M4X_UNROLL
        for (size_t i = 0; i < BLOCK_ROWS; i += LINE_DOUBLES) {
            prefetch_doubles(c, i);
        }
        prefetch_doubles(c, rows - 1);
    }
}

/* All the rows of a few columns of C. */
M4X_FORCE_INLINE void multiply_columns(const m4x_product *g, const double *b, double *c,
                                       size_t columns) {
    const double *a = g->a.data;
    size_t left = g->m;
    while (left > TILE_ROWS) {
        const size_t rows = next_rows(left);
        tile_for(rows / DOUBLE_LANES, columns)(g, a, b, c, rows);
        a += rows, c += rows, left -= rows;
    }
    tile_for(vectors_for(left), columns)(g, a, b, c, left);
}

static M4X_NOINLINE void gemm_in_tiles(const m4x_product *g) {
    const double *b = g->b.data;
    double *c = g->c;
    size_t left = g->n;
    while (left > TILE_COLUMNS) {
        const size_t columns = next_columns(left);
        multiply_columns(g, b, c, columns);
        b += columns * g->b.across, c += columns * g->ldc, left -= columns;
    }
    multiply_columns(g, b, c, left);
}

M4X_FORCE_INLINE double *first_line_of(double *room) {
    return room + (0 - (uintptr_t)room) / sizeof(double) % LINE_DOUBLES;
}

/* A product whose copies fit on the stack. Changes `g->a` and `g->b`. */
static M4X_NOINLINE void multiply_block(m4x_product *g, bool packs_a, bool c_is_far) {
    double room[ROOM + LINE_DOUBLES];
    double *const scaled_b = first_line_of(room);
    if (packs_a) {
        double *const packed = scaled_b + TILE_COLUMNS * whole_registers(g->k);
        copy_matrix(packed, whole_registers(g->m), &g->a, g->m, g->k);
        g->a = (m4x_factor){packed, 1, whole_registers(g->m)};
    }
    m4x_factor b = g->b;
    double *c = g->c;
    for (size_t left = g->n, columns; left > 0; left -= columns) {
        columns = next_columns(left);
        const double *from = b.data;
        if (g->alpha != 1) {
            scale_b(g, scaled_b, b, columns);
            from = scaled_b;
        }
        double *const next = advance(c, columns * g->ldc);
        if (c_is_far) {
            prefetch_columns(next, g->ldc, g->m);
        }
        multiply_columns(g, from, c, columns);
        b.data = advance(b.data, columns * b.across);
        c = next;
    }
}

/* Whether the tiles can read A where it is, time and again. */
M4X_FORCE_INLINE bool a_suits_tiles(const m4x_product *g) {
    const bool is_one_stream = g->a.across <= 2 * TILE_ROWS && g->n <= 2 * TILE_COLUMNS;
    return g->a.down == 1 &&
           (g->a.across * g->k <= CACHED_DOUBLES || g->k <= SHALLOW_DEPTH || is_one_stream);
}

static M4X_NOINLINE void gemm_in_blocks(const m4x_product *g, bool packs_a) {
    const bool c_is_far = packs_a && g->m * g->n > 8 * CACHED_DOUBLES;
    m4x_product block = *g;
    for (size_t j = 0; j < g->n; j += block.n) {
        block.n = next_piece(g->n - j, BLOCK_COLUMNS, BLOCK_COLUMNS / 2);
        for (size_t p = 0; p < g->k; p += block.k) {
            block.k = next_piece(g->k - p, BLOCK_DEPTH, BLOCK_DEPTH / 2);
            block.beta = p == 0 ? g->beta : 1;
            const size_t most_rows = packs_a ? BLOCK_DEPTH / block.k * BLOCK_ROWS : g->m;
            for (size_t i = 0; i < g->m; i += block.m) {
                block.m = next_piece(g->m - i, most_rows, DOUBLE_LANES);
                block.a = factor_from(g->a, i, p);
                block.b = factor_from(g->b, p, j);
                block.c = g->c + i + j * g->ldc;
                multiply_block(&block, packs_a, c_is_far);
            }
        }
    }
}

/* With both factors transposed, the transpose of C is a product of untransposed ones. For a thin C,
 * turning it twice costs less than turning A. */
M4X_FORCE_INLINE bool is_better_turned(const m4x_product *g) {
    const size_t thinner = g->m < g->n ? g->m : g->n;
    return g->a.down != 1 && g->b.down != 1 && g->alpha == 1 && thinner >= DOUBLE_LANES &&
           thinner <= 2 * TILE_COLUMNS && g->k >= 3 * TILE_COLUMNS &&
           whole_registers(g->n) * g->m <= ROOM;
}

static M4X_NOINLINE void gemm_turned(const m4x_product *g) {
    double room[ROOM + LINE_DOUBLES];
    const m4x_factor a = {g->b.data, 1, g->b.down}, b = {g->a.data, 1, g->a.down};
    const size_t ld = whole_registers(g->n);
    const m4x_product turned = {g->n, g->m, g->k, a, b, first_line_of(room), ld, 1, g->beta};
    if (g->beta != 0) {
        copy_matrix(turned.c, ld, &(m4x_factor){g->c, g->ldc, 1}, g->n, g->m);
    }
    gemm_in_tiles(&turned);
    copy_matrix(g->c, g->ldc, &(m4x_factor){turned.c, ld, 1}, g->m, g->n);
}

static M4X_NOINLINE void gemm_with_copies(m4x_product *g) {
    const bool packs_a = g->a.down != 1 || (g->n > TILE_COLUMNS && !a_suits_tiles(g));
    const size_t copied_rows = TILE_COLUMNS + (packs_a ? whole_registers(g->m) : 0);
    if (g->n <= BLOCK_COLUMNS && g->k <= BLOCK_DEPTH &&
        copied_rows * whole_registers(g->k) <= ROOM) {
        multiply_block(g, packs_a, false);
    } else {
        gemm_in_blocks(g, packs_a);
    }
}

static void gemm(m4x_product *g) {
    const bool reads_in_place = g->alpha == 1 && g->a.down == 1;
    if (M4X_LIKELY(reads_in_place && g->m <= TILE_ROWS && g->n <= TILE_COLUMNS)) {
        tile_for(vectors_for(g->m), g->n)(g, g->a.data, g->b.data, g->c, g->m);
    } else if (reads_in_place && a_suits_tiles(g)) {
        gemm_in_tiles(g);
    } else if (HAS_ACROSS && g->alpha == 1 && g->m <= DOUBLE_LANES && g->n <= TILE_COLUMNS &&
               g->k >= M4X_DOUBLES_ACROSS) {
        tile_for(ACROSS, g->n)(g, g->a.data, g->b.data, g->c, g->m);
    } else if (is_better_turned(g)) {
        gemm_turned(g);
    } else {
        gemm_with_copies(g);
    }
}

#define GEMM_KERNELS \
    .any = gemm, .squares = {gemm_side_4, gemm_side_8, gemm_side_16}, .four_by_four = gemm_4x4

#endif
