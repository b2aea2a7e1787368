/* m4x_dgemm has the bits of the plain triple loop, and touches nothing but its matrices. */
#include "support/check.h"
#include "support/pages.h"
#include "support/random_doubles.h"
#include "support/triple_loop.h"

#include <fenv.h>

enum { MOST_DOUBLES = 1 << 17, MOST_PADDING = 3 };

typedef struct problem {
    size_t m, n, k;
    double alpha, beta;
} problem;

/* Guarded room for A, B and C, and packed random values for each. */
static islands arenas;
static double values[3][MOST_DOUBLES];

static void set_up(void) {
    rng r = {1};
    arenas = islands_create(2 * MOST_DOUBLES * sizeof(double), 3);
    for (size_t i = 0; i < MOST_DOUBLES; i++) {
        for (size_t which = 0; which < 3; which++) {
            values[which][i] = random_double(&r);
        }
    }
}

typedef struct layout {
    m4x_op op_a, op_b;
    size_t padding; /* between columns */
    bool at_end;    /* against the guard page that follows, not the one before */
} layout;

typedef struct stored {
    double *data;
    size_t ld, extent;
} stored;

/* Lays out a packed matrix in arena `which`, with NaN between its columns. */
static stored store(size_t which, const double *packed, size_t rows, size_t columns, m4x_op op,
                    layout l) {
    const size_t height = op ? columns : rows, width = op ? rows : columns, ld = height + l.padding;
    const size_t extent = height * width > 0 ? width * ld - l.padding : 0;
    double *const start = (double *)(arenas.start + which * arenas.stride);
    double *const data = l.at_end ? start + arenas.size / sizeof(double) - extent : start;
    memset(data, 0xFF, extent * sizeof(double));
    for (size_t j = 0; j < columns; j++) {
        for (size_t i = 0; i < rows; i++) {
            data[op ? j + i * ld : i + j * ld] = packed[i + j * rows];
        }
    }
    return (stored){data, ld, extent};
}

/* The right C for unfused and for fused back ends, each computed when first needed. */
typedef struct answers {
    double *c[2];
} answers;

static const double *answer(answers *known, problem p) {
    const bool fused = m4x_backend_is_fused();
    if (!known->c[fused]) {
        known->c[fused] = malloc((p.m * p.n + 1) * sizeof(double));
        memcpy(known->c[fused], values[2], p.m * p.n * sizeof(double));
        triple_loop(fused, p.m, p.n, p.k, p.alpha, values[0], values[1], p.beta, known->c[fused]);
    }
    return known->c[fused];
}

static bool holds(stored c, problem p, const double *want) {
    uint64_t padding[MOST_PADDING];
    memset(padding, 0xFF, sizeof padding);
    bool same = true;
    for (size_t j = 0; j < p.n && p.m > 0; j++) {
        same &= same_bits(c.data + j * c.ld, want + j * p.m, p.m * sizeof(double));
        same &= j + 1 == p.n ||
                same_bits(c.data + j * c.ld + p.m, padding, (c.ld - p.m) * sizeof(double));
    }
    return same;
}

static void try_layout(problem p, layout l, answers *known) {
    const stored a = store(0, values[0], p.m, p.k, l.op_a, l);
    const stored b = store(1, values[1], p.k, p.n, l.op_b, l);
    const bool suits_4x4 =
        p.m == 4 && p.n == 4 && !l.op_a && !l.op_b && p.alpha == 1 && p.beta == 1;
    FOR_EACH_BACKEND (backend) {
        for (int use_4x4 = 0; use_4x4 <= suits_4x4; use_4x4++) {
            const stored c = store(2, values[2], p.m, p.n, M4X_OP_NONE, l);
            if (p.beta == 0) {
                memset(c.data, 0xFF, c.extent * sizeof(double));
            }
            const m4x_status status =
                use_4x4 ? m4x_dgemm_4x4(p.k, a.data, a.ld, b.data, b.ld, c.data, c.ld)
                        : m4x_dgemm(l.op_a, l.op_b, p.m, p.n, p.k, p.alpha, a.data, a.ld, b.data,
                                    b.ld, p.beta, c.data, c.ld);
            if (status != M4X_OK || !holds(c, p, answer(known, p))) {
                cr_assert_fail("%s: %u x %u x %u, ops %d %d, alpha %g, beta %g, padding %u, 4x4 %d",
                               backend, (unsigned)p.m, (unsigned)p.n, (unsigned)p.k, (int)l.op_a,
                               (int)l.op_b, p.alpha, p.beta, (unsigned)l.padding, use_4x4);
            }
        }
    }
}

/* Tries `count` of the four pairs of transposes, each with random padding and placement. */
static void try_problem(problem p, uint32_t count, rng *r) {
    cr_assert(p.m * p.k <= MOST_DOUBLES && p.k * p.n <= MOST_DOUBLES && p.m * p.n <= MOST_DOUBLES);
    answers known = {{NULL, NULL}};
    const uint32_t first = random_bits(r);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ops = first + 3 * i, bits = random_bits(r);
        const layout l = {(m4x_op)(ops & 1), (m4x_op)(ops >> 1 & 1), bits % (MOST_PADDING + 1),
                          bits >> 31};
        try_layout(p, l, &known);
    }
    free(known.c[0]);
    free(known.c[1]);
}

static problem with_random_factors(size_t m, size_t n, size_t k, rng *r) {
    static const double alphas[] = {1, 1, 1, -1, 0.7}, betas[] = {0, 1, -1.3};
    const double alpha = alphas[random_below(r, COUNT_OF(alphas))];
    return (problem){m, n, k, alpha, betas[random_below(r, COUNT_OF(betas))]};
}

Test(gemm, the_fused_oracle_rounds_once) {
    FOR_EACH_BACKEND (backend) {
        const double a = 1 + 0x1p-30, b = 1 - 0x1p-30;
        double want = -1, got = -1;
        triple_loop(m4x_backend_is_fused(), 1, 1, 1, 1, &a, &b, 1, &want);
        m4x_dgemm(M4X_OP_NONE, M4X_OP_NONE, 1, 1, 1, 1, &a, 1, &b, 1, 1, &got, 1);
        cr_assert(got == want && want == (m4x_backend_is_fused() ? -0x1p-60 : 0), "%s", backend);
    }
}

Test(gemm, every_shape_to_17) {
    rng r = {2};
    set_up();
    for (size_t i = 0; i < (size_t)18 * 18 * 18; i++) {
        try_problem(with_random_factors(i % 18, i / 18 % 18, i / 18 / 18, &r), 2, &r);
    }
    islands_destroy(arenas);
}

Test(gemm, small_squares_at_any_depth_and_padding) {
    rng r = {3};
    set_up();
    for (size_t k = 0; k < 280; k += k < 18 ? 1 : 37) {
        for (int trial = 0; trial < 8; trial++) {
            try_problem((problem){4, 4, k, 1, 1}, 4, &r);
        }
        for (size_t side = 4; side <= 16; side *= 2) {
            try_problem((problem){side, side, k, 1, 0.5 * (double)(k % 3)}, 4, &r);
        }
    }
    islands_destroy(arenas);
}

/* The sizes are those of src/gemm_plan.h: each block, and a block and a half. */
Test(gemm, the_edges_of_each_tile_and_block) {
    static const size_t depths[] = {128, 192, 256}, widths[] = {512, 768};
    rng r = {4};
    set_up();
    for (size_t m = 18; m <= 57; m++) {
        for (size_t n = 1; n <= 21; n++) {
            try_problem(with_random_factors(m, n, 1 + n % 5, &r), 2, &r);
        }
    }
    for (size_t step = 0; step < 3; step++) {
        for (size_t i = 0; i < COUNT_OF(depths); i++) {
            try_problem((problem){33, 9, depths[i] + step - 1, 1, 0}, 4, &r);
            try_problem((problem){3, 13, depths[i] + step - 1, 0.7, 1.3}, 4, &r);
        }
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            try_problem((problem){9, widths[i] + step - 1, 2, step == 1 ? 1 : 0.7, 1.3}, 4, &r);
        }
    }
    for (size_t thin = 1; thin <= 17; thin++) { /* C is turned, or A is read across */
        try_problem(with_random_factors(thin, 47, 96 + thin % 8, &r), 4, &r);
        try_problem(with_random_factors(47, thin, 96 + thin % 8, &r), 4, &r);
    }
    for (size_t step = 0; step < 2; step++) { /* turned, in one block of C and in more */
        try_problem((problem){64 + step, 8, 300, 0.7, 1.3}, 4, &r);
        try_problem((problem){9, 24 + step, 193, 0.7, 0}, 4, &r);
        try_problem((problem){16, 8, 576 + step, 0.7, 1}, 4, &r);
    }
    for (size_t step = 0; step < 2; step++) { /* the most that fits on the stack, and more */
        try_problem((problem){576 + step, 8, 24, 1, 1.3}, 4, &r);
        try_problem((problem){64 + step, 9, 64, 0.7, 1.3}, 4, &r);
    }
    try_problem((problem){67, 520, 3, 1, 0.5}, 4, &r);    /* C is prefetched */
    try_problem((problem){25, 515, 131, -1, 1.3}, 1, &r); /* all kinds of block at once */
    islands_destroy(arenas);
}

Test(gemm, a_zero_alpha_reads_neither_factor) {
    FOR_EACH_BACKEND (backend) {
        const double nan = NAN;
        double c[] = {1, -2, 3, 4, NAN, INFINITY};
        const double want[] = {2, -4, 6, 8, 0, 0};
        cr_assert_eq(
            m4x_dgemm(M4X_OP_TRANSPOSE, M4X_OP_NONE, 1, 3, 5, 0, NULL, 5, NULL, 5, 2, c, 1),
            M4X_OK);
        cr_assert_eq(m4x_dgemm(M4X_OP_NONE, M4X_OP_NONE, 1, 1, 1, 0, &nan, 1, &nan, 1, 2, c + 3, 1),
                     M4X_OK);
        cr_assert_eq(m4x_dgemm(M4X_OP_NONE, M4X_OP_NONE, 2, 1, 9, 0, NULL, 2, NULL, 9, 0, c + 4, 2),
                     M4X_OK);
        cr_assert(same_bits(c, want, sizeof c), "%s", backend);
    }
}

#ifdef FE_INVALID

/* A spare lane of zero would raise one, times the infinity. */
Test(gemm, spare_lanes_raise_no_exception) {
    static const double a[] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, b[] = {INFINITY};
    FOR_EACH_BACKEND (backend) {
        feclearexcept(FE_ALL_EXCEPT);
        for (size_t m = 1; m <= COUNT_OF(a); m++) {
            double c[COUNT_OF(a)] = {0};
            m4x_dgemm(M4X_OP_NONE, M4X_OP_NONE, m, 1, 1, 1, a, m, b, 1, 1, c, m);
            m4x_dgemm(M4X_OP_NONE, M4X_OP_TRANSPOSE, m, 1, 1, INFINITY, a, m, a, 1, 2, c, m);
            cr_assert(c[m - 1] == INFINITY, "%s", backend);
        }
        cr_assert_not(fetestexcept(FE_INVALID | FE_DIVBYZERO), "%s", backend);
    }
}

#endif

Test(gemm, bad_arguments_leave_c_untouched) {
    const m4x_op N = M4X_OP_NONE, T = M4X_OP_TRANSPOSE;
    const size_t huge = SIZE_MAX / 16;
    const double a[16] = {1, 2, 3}, original[16] = {4, 5, 6};
    double c[16] = {4, 5, 6};
    cr_assert_eq(m4x_dgemm((m4x_op)2, N, 2, 3, 4, 1, a, 4, a, 4, 0, c, 4), M4X_ERROR_UNKNOWN_ENUM);
    cr_assert_eq(m4x_dgemm(N, (m4x_op)-1, 2, 3, 4, 1, a, 4, a, 4, 0, c, 4), M4X_ERROR_UNKNOWN_ENUM);

    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 1, a, 4, 0, c, 2), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(T, N, 2, 3, 4, 1, a, 3, a, 4, 0, c, 2), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 2, a, 3, 0, c, 2), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, T, 2, 3, 4, 1, a, 2, a, 2, 0, c, 2), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 2, a, 4, 0, c, 1), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm_4x4(2, a, 3, a, 2, c, 4), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm_4x4(2, a, 4, a, 1, c, 4), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm_4x4(2, a, 4, a, 2, c, 3), M4X_ERROR_LEADING_DIMENSION);

    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, huge, a, 4, 0, c, 2), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 2, a, huge, 0, c, 2), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 2, a, 4, 0, c, SIZE_MAX), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm(N, N, 2, huge, 4, 1, a, 2, a, 4, 0, c, 2), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm(N, T, 2, 3, huge, 1, a, 2, a, 3, 0, c, 2), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm_4x4(huge, a, 4, a, huge, c, 4), M4X_ERROR_SIZE_OVERFLOW);

    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, NULL, 2, a, 4, 0, c, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 4, 1, a, 2, NULL, 4, 0, c, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 0, 1, a, 2, a, 4, 0, NULL, 2), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm_4x4(2, NULL, 4, a, 2, c, 4), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm_4x4(2, a, 4, NULL, 2, c, 4), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm_4x4(2, a, 4, a, 2, NULL, 4), M4X_ERROR_NULL_POINTER);

    cr_assert(m4x_backend_name() != NULL); /* small squares now take their short cut */
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 3, a, 2, 0, c, 4), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 4, a, 1, 0, c, 4), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 4, a, 2, 0, c, 3), M4X_ERROR_LEADING_DIMENSION);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 4, a, 2, 0, c, huge), M4X_ERROR_SIZE_OVERFLOW);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, NULL, 4, a, 2, 0, c, 4), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 4, NULL, 2, 0, c, 4), M4X_ERROR_NULL_POINTER);
    cr_assert_eq(m4x_dgemm(N, N, 4, 4, 2, 1, a, 4, a, 2, 0, NULL, 4), M4X_ERROR_NULL_POINTER);

    cr_assert_eq(m4x_dgemm(N, N, 0, 3, 4, 1, NULL, 0, NULL, 4, 0, NULL, 0), M4X_OK);
    cr_assert_eq(m4x_dgemm(N, N, 2, 0, 4, 1, NULL, 2, NULL, 4, 0, NULL, 2), M4X_OK);
    cr_assert_eq(m4x_dgemm(N, N, 2, 3, 0, 1, NULL, 2, NULL, 0, 1, c, 2), M4X_OK);
    cr_assert_eq(m4x_dgemm_4x4(0, NULL, 4, NULL, 0, c, 4), M4X_OK);
    cr_assert(same_bits(c, original, sizeof c));
}
