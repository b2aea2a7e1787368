/* Cuts a matrix product into blocks that a back end's tiles can read. A block of A stays in the L1
 * cache while a block of B streams past it from L2. Every copy is small enough for the stack. */
#include "library.h"

#include "gemm_plan.h"
#include "memory/addresses.h"

/* Aligned memory on the stack. */
typedef struct room {
    double *start;
    size_t doubles;
} room;

M4X_FORCE_INLINE double *take(room *r, size_t doubles) {
    double *const taken = r->start;
    r->start += round_up(doubles, LINE_DOUBLES);
    r->doubles -= round_up(doubles, LINE_DOUBLES);
    return taken;
}

M4X_FORCE_INLINE m4x_factor factor_from(const m4x_factor *f, size_t row, size_t column) {
    return (m4x_factor){f->data + row * f->down + column * f->across, f->down, f->across, f->scale};
}

M4X_FORCE_INLINE void prefetch_columns(const double *c, size_t ldc, size_t rows, size_t columns) {
    for (; columns > 0; columns--, c = advance(c, ldc)) {
        M4X_UNROLL
        for (size_t i = 0; i < BLOCK_ROWS; i += LINE_DOUBLES) {
            prefetch_doubles(c, i);
        }
        prefetch_doubles(c, rows - 1);
    }
}

/* Copies the scaled entries of `b` in the order that they are stored, and has `g` read the copy. */
M4X_FORCE_INLINE void scale_b(kernels *with, m4x_product *g, double *to, const m4x_factor *b) {
    const bool down = b->down == 1;
    const size_t length = down ? g->k : g->n, ld = round_up(length, with->lanes);
    const m4x_factor stored = {b->data, 1, down ? b->across : b->down, b->scale};
    with->copy(to, ld, &stored, length, down ? g->n : g->k);
    g->b = (m4x_factor){to, down ? 1 : ld, down ? ld : 1, 1};
}

M4X_FORCE_INLINE void multiply_in_place(kernels *with, const m4x_product *g) {
    (g->a.down == 1 ? with->multiply : with->multiply_across)(g);
}

/* Takes `most` columns at a time, and scales or prefetches them just before their turn. */
static M4X_NOINLINE void multiply_panels(kernels *with, m4x_product *g, double *scaled, size_t most,
                                         bool c_is_far) {
    m4x_factor b = factor_from(&g->b, 0, 0);
    for (size_t left = g->n; left > 0; left -= g->n) {
        g->n = next_piece(left, most, with->tile_columns / 2);
        g->b.data = b.data;
        if (b.scale != 1) {
            scale_b(with, g, scaled, &b);
        }
        double *const next = advance(g->c, g->n * g->ldc);
        if (c_is_far) {
            prefetch_columns(next, g->ldc, g->m, most);
        }
        multiply_in_place(with, g);
        b.data = advance(b.data, g->n * b.across);
        g->c = next;
    }
}

/* A product whose copies fit in the room. It changes `g`. */
M4X_FORCE_INLINE void multiply_block(kernels *with, m4x_product *g, room r, bool packs_a,
                                     bool c_is_far) {
    if (packs_a) {
        const size_t ld = round_up(g->m, with->lanes);
        double *const packed = take(&r, ld * g->k);
        with->copy(packed, ld, &g->a, g->m, g->k);
        g->a = (m4x_factor){packed, 1, ld, 1};
    }
    if (c_is_far) {
        multiply_panels(with, g, r.start, with->tile_columns, true);
        return;
    }
    if (g->b.scale != 1) {
        const size_t most = columns_to_scale(with, g, r.doubles);
        if (most < g->n) {
            multiply_panels(with, g, r.start, most, false);
            return;
        }
        scale_b(with, g, r.start, &g->b);
    }
    multiply_in_place(with, g);
}

static M4X_NOINLINE void multiply_blocks(kernels *with, const m4x_product *g, room r) {
    const bool packs_a = copies_a(with, g);
    const bool c_is_far = packs_a && g->m * g->n > 8 * CACHED_DOUBLES;
    for (size_t j = 0, n; j < g->n; j += n) {
        n = next_piece(g->n - j, BLOCK_COLUMNS, BLOCK_COLUMNS / 2);
        for (size_t p = 0, k; p < g->k; p += k) {
            k = next_piece(g->k - p, BLOCK_DEPTH, BLOCK_DEPTH / 2);
            const size_t most_rows = packs_a ? BLOCK_DEPTH / k * BLOCK_ROWS : g->m;
            for (size_t i = 0, m; i < g->m; i += m) {
                m = next_piece(g->m - i, most_rows, with->lanes);
                const m4x_factor a = factor_from(&g->a, i, p), b = factor_from(&g->b, p, j);
                m4x_product block = {m, n, k, a, b, g->c + i + j * g->ldc, g->ldc, p ? 1 : g->beta};
                multiply_block(with, &block, r, packs_a, c_is_far);
            }
        }
    }
}

static void copy_back(kernels *with, double *c, size_t ldc, const m4x_factor *from, size_t m,
                      size_t n) {
    if (m >= with->lanes) {
        with->copy(c, ldc, from, m, n);
        return;
    }
    for (size_t i = 0; i < m; i++) {
        for (size_t j = 0; j < n; j++) {
            c[i + j * ldc] = from->data[i * from->down + j];
        }
    }
}

/* Computes the transpose of each block of C, in the room. */
static M4X_NOINLINE void multiply_turned(kernels *with, const m4x_product *g, room r) {
    double *const c = take(&r, (size_t)BLOCK_ROWS * TURNED_COLUMNS);
    for (size_t j = 0, n; j < g->n; j += n) {
        n = next_piece(g->n - j, BLOCK_ROWS, with->lanes);
        const size_t ld = round_up(n, with->lanes);
        for (size_t i = 0, m; i < g->m; i += m) {
            m = next_piece(g->m - i, TURNED_COLUMNS, with->lanes);
            const m4x_factor a = factor_from(&g->a, i, 0), b = factor_from(&g->b, 0, j);
            const m4x_product block = {n, m, g->k, transposed(&b), transposed(&a), c, ld, g->beta};
            double *const original = g->c + i + j * g->ldc;
            if (g->beta != 0) {
                with->copy(c, ld, &(m4x_factor){original, g->ldc, 1, 1}, n, m);
            }
            if (needs_no_copy(with, &block)) {
                multiply_in_place(with, &block);
            } else {
                multiply_blocks(with, &block, r);
            }
            copy_back(with, original, g->ldc, &(m4x_factor){c, ld, 1, 1}, m, n);
        }
    }
}

static M4X_NOINLINE void multiply_with_copies(kernels *with, m4x_product *g, bool turns) {
    double doubles[ROOM + LINE_DOUBLES];
    const room r = {doubles + (0 - (uintptr_t)doubles) / sizeof(double) % LINE_DOUBLES, ROOM};
    const bool packs_a = copies_a(with, g);
    if (turns) {
        multiply_turned(with, g, r);
    } else if (is_one_block(with, g, packs_a)) {
        multiply_block(with, g, r, packs_a, false);
    } else {
        multiply_blocks(with, g, r);
    }
}

void m4x_gemm_in_blocks(kernels *with, m4x_product *product) {
    const bool turns = is_better_turned(with, product);
    if (!turns && needs_no_copy(with, product)) {
        multiply_in_place(with, product);
    } else {
        multiply_with_copies(with, product, turns);
    }
}
