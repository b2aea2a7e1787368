/* The choices of gemm_blocks.c. They change only how long a product takes. */
#ifndef M4X_SRC_GEMM_PLAN_H
#define M4X_SRC_GEMM_PLAN_H

#include "entry/gemm.h"
#include "numbers.h"

/* Unoptimised, the kernels' own frames take up to 30 KB of stack. */
#if M4X_GNU && !defined(__OPTIMIZE__)
enum { BLOCK_DEPTH = 16, TURNED_COLUMNS = 16 };
#else
enum { BLOCK_DEPTH = 128, TURNED_COLUMNS = 64 };
#endif

enum {
    BLOCK_COLUMNS = 512,
    /* Doubles on the stack: a block of A, and either some of B or a turned block of C. */
    ROOM = BLOCK_ROWS * (BLOCK_DEPTH + TURNED_COLUMNS),
    CACHED_DOUBLES = 4096, /* about what the L1 cache holds */
    FAR_DOUBLES = 1 << 19, /* far more than the L2 cache holds */
    SCALED_DOUBLES = 512,  /* enough of B to be worth a call */
    SHALLOW_DEPTH = 16,    /* so few columns of A that the hardware prefetches them all */
    BUSY_SUMS = 8,         /* with fewer, a tile waits for its sums */
    LINE_DOUBLES = 8
};

/* In the time of a multiply-add, as fitted to random shapes: each but the last is for an entry. */
enum { COPY_COST = 4, TRANSPOSE_COST = 6, SCALE_COST = 6, TURN_COST = 16, TURN_OVERHEAD = 1024 };

typedef const m4x_gemm_kernels kernels;

M4X_FORCE_INLINE m4x_factor transposed(const m4x_factor *f) {
    return (m4x_factor){f->data, f->across, f->down, f->scale};
}

/* Whether an untransposed A stays at hand however often the tiles read it. */
M4X_FORCE_INLINE bool a_stays_near(kernels *with, const m4x_product *g) {
    return g->k <= SHALLOW_DEPTH || g->a.across * g->k <= CACHED_DOUBLES ||
           (g->a.across <= 2 * with->tile_rows && g->n <= 2 * with->tile_columns);
}

M4X_FORCE_INLINE bool copies_a(kernels *with, const m4x_product *g) {
    const bool is_read_once = g->n <= with->tile_columns;
    if (g->a.down == 1) {
        return g->a.scale != 1 || !(is_read_once || a_stays_near(with, g));
    }
    const bool gains_by_height = g->m > with->lanes && with->tile_columns < BUSY_SUMS;
    return !is_read_once || g->k < with->depth_across || gains_by_height;
}

/* A tall A that is read once still goes in shallow blocks, which hardware can prefetch. */
M4X_FORCE_INLINE bool needs_no_copy(kernels *with, const m4x_product *g) {
    return g->b.scale == 1 && !copies_a(with, g) &&
           (g->a.down != 1 || g->m <= with->tile_rows || a_stays_near(with, g));
}

M4X_FORCE_INLINE bool is_one_block(kernels *with, const m4x_product *g, bool packs_a) {
    const size_t rows = with->tile_columns + (packs_a ? round_up(g->m, with->lanes) : 0);
    const bool streams_along_k = g->a.down != 1 && !packs_a;
    return g->n <= BLOCK_COLUMNS && g->k <= (streams_along_k ? ROOM : BLOCK_DEPTH) &&
           rows <= ROOM && rows * round_up(g->k, LINE_DOUBLES) <= ROOM;
}

/* Whole tiles' worth, in at most `room` doubles. */
M4X_FORCE_INLINE size_t columns_to_scale(kernels *with, const m4x_product *g, size_t room) {
    const size_t depth = round_up(g->k, with->lanes);
    size_t columns = with->tile_columns;
    while (columns < g->n && 2 * columns * depth <= lesser(room, SCALED_DOUBLES)) {
        columns *= 2;
    }
    return columns;
}

/* The multiply-adds of a row, or the time of as many. A tile with few sums waits for them, and one
 * that is a single register high waits for its loads too. */
M4X_FORCE_INLINE size_t cost_of_row(kernels *with, size_t n, bool is_low) {
    if (!is_low) {
        return greater(n, (BUSY_SUMS + 2) / 3);
    }
    const size_t waits = with->tile_columns < BUSY_SUMS ? 2 : 1;
    return greater(n, with->tile_columns) * waits * 5 / 4;
}

/* Of one step of k, with a copy of A made for each `span` columns. */
M4X_FORCE_INLINE uint64_t cost_of(kernels *with, const m4x_product *g, size_t span) {
    const size_t rows = round_up(g->m, with->lanes);
    const bool packs_a = copies_a(with, g), is_transposed = g->a.down != 1;
    size_t of_row = cost_of_row(with, g->n, rows == with->lanes || (is_transposed && !packs_a));
    size_t row_blocks = 1; /* each of which scales B again */
    if (packs_a) {
        of_row += (g->n + span - 1) / span * (is_transposed ? TRANSPOSE_COST : COPY_COST);
        if (rows * lesser(g->k, BLOCK_DEPTH) > CACHED_DOUBLES) {
            row_blocks = (rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
        }
    }
    const uint64_t of_b = g->b.scale == 1 ? 0 : (uint64_t)row_blocks * g->n * SCALE_COST;
    return (uint64_t)rows * of_row + of_b;
}

/* The transpose of C is the product of the transposed factors, exchanged. That may fill registers
 * better or copy less, but C must be turned there and back. */
static M4X_NOINLINE bool turning_pays(kernels *with, const m4x_product *g) {
    if (g->a.down == 1 && g->m * g->k > FAR_DOUBLES) {
        return false; /* each step would wait for a new page of A */
    }
    const m4x_product turned = {g->n, g->m, g->k, transposed(&g->b), transposed(&g->a), NULL, 0, 0};
    const uint64_t of_turning = (uint64_t)g->m * g->n * TURN_COST + TURN_OVERHEAD;
    return cost_of(with, &turned, TURNED_COLUMNS) * g->k + of_turning <
           cost_of(with, g, BLOCK_COLUMNS) * g->k;
}

M4X_FORCE_INLINE bool is_better_turned(kernels *with, const m4x_product *g) {
    if (g->k <= SHALLOW_DEPTH) {
        return false;
    }
    /* A single row would leave wide registers nearly empty. */
    if (g->m == 1 && g->b.down == 1 && g->n >= with->lanes && g->k >= with->depth_across) {
        return g->n * g->k > TURN_OVERHEAD;
    }
    const bool is_one_tile = g->m <= with->lanes && g->n <= with->tile_columns;
    const bool is_plain = g->a.down == 1 && g->b.down == 1 && g->b.scale == 1;
    return !is_one_tile && !is_plain && (uint64_t)g->m * g->n * g->k / 4 > TURN_OVERHEAD &&
           turning_pays(with, g);
}

#endif
