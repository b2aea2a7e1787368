/* Matrix products of any size. A block of A stays in the L1 cache while a block of B streams past
 * it from L2. Only that block of A and one tile's share of B are ever copied, so the stack has room
 * for both. */
#ifndef M4X_SRC_KERNELS_GEMM_H
#define M4X_SRC_KERNELS_GEMM_H

#include "gemm_squares.h"
#include "gemm_tiles.h"

enum {
    BLOCK_ROWS = 24, /* whole tiles on every back end; a shallower block has more */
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

/* Copies A to `packed`, with each column a whole number of registers, and reads it from there. */
static M4X_NOINLINE void pack_a(m4x_product *g, double *packed) {
    const m4x_factor a = g->a;
    const size_t rows = g->m, depth = g->k, vectors = height_of(vectors_for(rows));
    const size_t ld = vectors * DOUBLE_LANES;
    g->a = (m4x_factor){packed, 1, ld};
    if (a.down != 1) {
        for (size_t v = 0; v < vectors; v++) {
            const size_t start = vector_start(v, vectors, rows);
            pack_across(packed + start, ld, factor_from(a, start, 0), rows - start, depth);
        }
    } else if (rows == BLOCK_ROWS) {
        pack_down(packed, BLOCK_ROWS, a, BLOCK_ROWS, depth);
    } else {
        pack_down(packed, ld, a, rows, depth);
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
    const size_t last = length - DOUBLE_LANES;
    for (; lines > 0; lines--, from = advance(from, from_step), scaled += to_step) {
        for (size_t i = 0; i < last; i += DOUBLE_LANES) {
            m4x_dw_store(scaled + i, m4x_dw_mul(alpha, m4x_dw_load(from + i)));
        }
        m4x_dw_store(scaled + last, m4x_dw_mul(alpha, m4x_dw_load(from + last)));
    }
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

/* A product whose copies fit on the stack. Changes `g->a` and `g->b`. */
static M4X_NOINLINE void multiply_block(m4x_product *g, bool packs_a, bool c_is_far) {
    double room[ROOM + LINE_DOUBLES];
    double *const scaled_b = room + (0 - (uintptr_t)room) / sizeof(double) % LINE_DOUBLES;
    if (packs_a) {
        pack_a(g, scaled_b + TILE_COLUMNS * whole_registers(g->k));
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
    return g->a.down == 1 && (g->a.across * g->k <= CACHED_DOUBLES || g->k <= SHALLOW_DEPTH);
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
    } else {
        gemm_with_copies(g);
    }
}

#define GEMM_KERNELS \
    .any = gemm, .squares = {gemm_side_4, gemm_side_8, gemm_side_16}, .four_by_four = gemm_4x4

#endif
