#include "measure.h"

#include "../../tests/support/random.h"
#include "../harness/clock.h"
#include "contestants.h"

#include <mat4x/alloc.h>
#include <mat4x/backend.h>

#include <err.h>
#include <math.h>
#include <string.h>

enum { FEWEST_ROUNDS = 4 };
static const double sample_ns = 100e3, slowest_repeated_ns = 500e6;

const char *contestant_name(size_t who) {
    static const char *const names[] = {"mat4x", "openblas", "libxsmm", "eigen", "plain"};
    return who < BACKENDS ? names[who] : m4x_backend_available(who - BACKENDS);
}

/* The time of one call, or 0 if the contestant does not take part. */
static double time_calls(size_t who, const shape *s, const product *p, size_t calls) {
    runner *const ours = s->ops ? run_mat4x : run_mat4x_4x4;
    runner *const runners[] = {ours, run_openblas, run_libxsmm, run_eigen, run_plain};
    const char *const backend = m4x_backend_available(who < BACKENDS ? 0 : who - BACKENDS);
    if (!backend || (who >= BACKENDS && !s->each_backend)) {
        return 0;
    }
    m4x_backend_select(backend);
    const double start = now_ns();
    const bool ran = runners[who < BACKENDS ? who : MAT4X](p, calls);
    return ran ? (now_ns() - start) / (double)calls : 0;
}

static double *random_matrix(size_t count, size_t offset, rng *r) {
    double *const data = m4x_alloc((count + offset) * sizeof(double));
    if (!data) {
        errx(1, "out of memory");
    }
    for (size_t i = 0; i < count + offset; i++) {
        data[i] = random_between(r, -1, 1);
    }
    return data;
}

static bool agree(const double *got, const double *want, size_t count) {
    bool same = true;
    for (size_t i = 0; i < count; i++) {
        same &= fabs(got[i] - want[i]) < 1e-9;
    }
    return same;
}

result measure(const shape *s, double budget_ns) {
    const size_t offset = s->as_malloc ? 2 : 0, outputs = s->m * s->n;
    const bool transpose_a = s->ops && s->ops[0] == 'T', transpose_b = s->ops && s->ops[1] == 'T';
    rng r = {1};
    double *const a = random_matrix(s->m * s->k, offset, &r);
    double *const b = random_matrix(s->k * s->n, offset, &r);
    double *const c = random_matrix(outputs, offset, &r);
    double *const initial = random_matrix(outputs, 0, &r);
    double *const reference = random_matrix(outputs, 0, &r);
    const product p = {s->m,
                       s->n,
                       s->k,
                       transpose_a,
                       transpose_b,
                       .alpha = s->scaled ? 0.7 : 1,
                       .beta = s->scaled ? 0.3 : 1,
                       .a = a + offset,
                       .b = b + offset,
                       .c = c + offset,
                       .lda = transpose_a ? s->k : s->m,
                       .ldb = transpose_b ? s->n : s->k,
                       .ldc = s->m};

    result best = {s, {0}, 0, INFINITY};
    for (size_t who = 0; who < CONTESTANT_COUNT; who++) {
        memcpy(p.c, initial, outputs * sizeof(double));
        best.ns[who] = time_calls(who, s, &p, 1);
        if (who == MAT4X) {
            memcpy(reference, p.c, outputs * sizeof(double));
        } else if (best.ns[who] > 0 && !agree(p.c, reference, outputs)) {
            errx(1, "%s does not compute what mat4x does", contestant_name(who));
        }
    }

    /* The fastest round counts: interruptions only ever add time. */
    const double deadline = now_ns() + budget_ns;
    for (int round = 0; round < FEWEST_ROUNDS || now_ns() < deadline; round++) {
        for (size_t who = 0; who < CONTESTANT_COUNT; who++) {
            const double ns = best.ns[who];
            if (ns > 0 && ns < slowest_repeated_ns) {
                best.ns[who] = fmin(ns, time_calls(who, s, &p, (size_t)ceil(sample_ns / ns)));
            }
        }
        best.peak_gflops = fmax(best.peak_gflops, measure_peak_gflops());
        best.latency_ns = fmin(best.latency_ns, measure_latency_ns());
    }
    m4x_free(a), m4x_free(b), m4x_free(c), m4x_free(initial), m4x_free(reference);
    return best;
}
