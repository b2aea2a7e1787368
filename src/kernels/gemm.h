/* Matrix products of any size. A block of A stays in the L1 cache while a block of B streams past
 * it from L2. Only that block of A and one tile's share of B are ever copied, so the stack has room
 * for both. */
#ifndef M4X_SRC_KERNELS_GEMM_H
#define M4X_SRC_KERNELS_GEMM_H

#include "gemm_tiles.h"

enum {
    BLOCK_ROWS = 24, /* whole tiles on every back end; a shallower block has more */
    BLOCK_DEPTH = 128,
    BLOCK_COLUMNS = 512,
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
M4X_FORCE_INLINE void scale_b(m4x_product *g, double *scaled, size_t columns) {
    const m4x_factor b = g->b;
    const bool down = b.down == 1;
    const size_t length = down ? g->k : columns, lines = down ? columns : g->k;
    const size_t from_step = down ? b.across : b.down, to_step = down ? BLOCK_DEPTH : TILE_COLUMNS;
    const size_t vectors = vectors_for(length);
    const m4x_dw alpha = m4x_dw_splat(g->alpha);
    g->b = (m4x_factor){scaled, down ? 1 : to_step, down ? to_step : 1};
    for (size_t v = 0; v < height_of(vectors); v++) {
        const double *from = b.data + vector_start(v, vectors, length);
        double *to = scaled + vector_start(v, vectors, length);
        for (size_t line = 0; line < lines; line++) {
            m4x_dw_store(to, m4x_dw_mul(alpha, load_rows(from, 0, vectors, length)));
            from = advance(from, from_step);
            to = advance(to, to_step);
        }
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
    for (size_t i = 0, rows; i < g->m; i += rows) {
        rows = next_rows(g->m - i);
        tile_for(vectors_for(rows), columns)(g, g->a.data + i, b, c + i, rows);
    }
}

/* Changes `g->b`. */
M4X_FORCE_INLINE void multiply_block(m4x_product *g, double *scaled_b, bool c_is_far) {
    const m4x_factor b = g->b;
    for (size_t j = 0, columns; j < g->n; j += columns) {
        columns = next_columns(g->n - j);
        g->b = factor_from(b, 0, j);
        if (g->alpha != 1) {
            scale_b(g, scaled_b, columns);
        }
        if (c_is_far) {
            prefetch_columns(advance(g->c, (j + columns) * g->ldc), g->ldc, g->m);
        }
        multiply_columns(g, g->b.data, g->c + j * g->ldc, columns);
    }
}

/* Whether the tiles can read A where it is, time and again. */
M4X_FORCE_INLINE bool a_suits_tiles(const m4x_product *g) {
    return g->a.down == 1 && (g->a.across * g->k <= CACHED_DOUBLES || g->k <= SHALLOW_DEPTH);
}

static M4X_NOINLINE void gemm_in_blocks(const m4x_product *g) {
    double room[(BLOCK_ROWS + TILE_COLUMNS) * BLOCK_DEPTH + LINE_DOUBLES];
    double *const packed_a = room + (0 - (uintptr_t)room) / sizeof(double) % LINE_DOUBLES;
    double *const scaled_b = packed_a + BLOCK_ROWS * BLOCK_DEPTH;
    const bool packs_a = g->a.down != 1 || (g->n > TILE_COLUMNS && !a_suits_tiles(g));
    const bool c_is_far = packs_a && g->m * g->n > 8 * CACHED_DOUBLES;
    m4x_product block;
    block.ldc = g->ldc;
    block.alpha = g->alpha;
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
                if (packs_a) {
                    pack_a(&block, packed_a);
                }
                multiply_block(&block, scaled_b, c_is_far);
            }
        }
    }
}

static M4X_NOINLINE void gemm_in_tiles(const m4x_product *g) {
    for (size_t j = 0, columns; j < g->n; j += columns) {
        columns = next_columns(g->n - j);
        multiply_columns(g, g->b.data + j * g->b.across, g->c + j * g->ldc, columns);
    }
}

static void gemm(const m4x_product *g) {
    const bool reads_in_place = g->alpha == 1 && g->a.down == 1;
    if (M4X_LIKELY(reads_in_place && g->m <= TILE_ROWS && g->n <= TILE_COLUMNS)) {
        if (g->m == 4 && g->n == 4 && g->b.down == 1 && g->beta == 1) {
            gemm_4x4(g->k, g->a.data, g->a.across, g->b.data, g->b.across, g->c, g->ldc);
        } else {
            tile_for(vectors_for(g->m), g->n)(g, g->a.data, g->b.data, g->c, g->m);
        }
    } else if (reads_in_place && a_suits_tiles(g)) {
        gemm_in_tiles(g);
    } else if (HAS_ACROSS && g->alpha == 1 && g->m <= DOUBLE_LANES && g->n <= TILE_COLUMNS &&
               g->k >= M4X_DOUBLES_ACROSS) {
        tile_for(ACROSS, g->n)(g, g->a.data, g->b.data, g->c, g->m);
    } else {
        gemm_in_blocks(g);
    }
}

#define GEMM_KERNELS .any = gemm, .four_by_four = gemm_4x4

#endif
