#include "report.h"

#include <math.h>
#include <stdlib.h>

static const char *operation_of(const shape *s) { return s->ops ? "m4x_dgemm" : "m4x_dgemm_4x4"; }

static double peak_ns(const result *r) { return flops_of(r->shape) / r->peak_gflops; }

/* 0 if that contestant did not run. */
static double baseline_ns(const result *r, baseline of) {
    double best = INFINITY;
    switch (of) {
    case OF_LIBXSMM:
        return r->ns[LIBXSMM];
    case OF_BEST:
        for (size_t who = OPENBLAS; who < BACKENDS; who++) {
            best = r->ns[who] > 0 ? fmin(best, r->ns[who]) : best;
        }
        return best;
    case OF_PEAK:
        return peak_ns(r);
    case OF_LATENCY_BOUND: /* each element is a chain of k multiply-adds */
        return fmax((double)r->shape->k * r->latency_ns, peak_ns(r));
    default:
        return r->ns[OPENBLAS];
    }
}

static double ratio_to(const result *r, target t) { return baseline_ns(r, t.of) / r->ns[MAT4X]; }

/* Of a shape's targets, the one that it comes off worst against. */
static target hardest_target(const result *r) {
    const shape *const s = r->shape;
    const target first = s->targets[0], second = s->targets[1];
    if (first.of == USUAL) {
        return s->m >= 8 && s->n >= 8 ? (target){0.9, OF_OPENBLAS}
                                      : (target){0.8, OF_LATENCY_BOUND};
    }
    const bool has_second = second.of != USUAL && ratio_to(r, second) > 0;
    return has_second && ratio_to(r, second) / second.ratio < ratio_to(r, first) / first.ratio
               ? second
               : first;
}

static double share_of_target(const result *r) {
    const target t = hardest_target(r);
    return ratio_to(r, t) / t.ratio;
}

static void print_shape(const shape *s) {
    printf("%4zu %4zu %4zu %-3s %-6s", s->m, s->n, s->k, s->ops ? s->ops : "4x4",
           s->scaled      ? "scaled"
           : s->as_malloc ? "malloc"
                          : "");
}

static void print_target(const result *r) {
    static const char *const names[] = {"",         "OpenBLAS", "LIBXSMM",
                                        "the best", "peak",     "the latency bound"};
    const target t = hardest_target(r);
    printf("  %5.2fx %s (target %g)%s\n", ratio_to(r, t), names[t.of], t.ratio,
           share_of_target(r) < 1 ? " SHORT" : "");
}

void print_heading(void) {
    printf("\nGFLOP/s of C += op(A) * op(B), and mat4x's share of the measured peak\n");
    printf("%4s %4s %4s %10s", "m", "n", "k", "");
    for (size_t who = 0; who < BACKENDS; who++) {
        printf(" %8s", contestant_name(who));
    }
    printf(" %6s %5s\n", "peak", "share");
}

void print_row(const result *r) {
    print_shape(r->shape);
    for (size_t who = 0; who < BACKENDS; who++) {
        if (r->ns[who] > 0) {
            printf(" %8.1f", flops_of(r->shape) / r->ns[who]);
        } else {
            printf(" %8s", "-");
        }
    }
    printf(" %6.1f %4.0f%%", r->peak_gflops, 100 * peak_ns(r) / r->ns[MAT4X]);
    print_target(r);
}

void print_backends(const result *results, size_t count) {
    size_t scalar = BACKENDS; /* it comes last */
    while (contestant_name(scalar + 1)) {
        scalar++;
    }
    printf("\nGFLOP/s of each back end, and its gain over scalar\n");
    for (const result *r = results; r < results + count; r++) {
        if (r->shape->each_backend) {
            print_shape(r->shape);
            for (size_t who = BACKENDS; who <= scalar; who++) {
                printf("  %s %.1f (%.1fx)", contestant_name(who), flops_of(r->shape) / r->ns[who],
                       r->ns[scalar] / r->ns[who]);
            }
            printf("\n");
        }
    }
}

static int worst_first(const void *a, const void *b) {
    return (share_of_target(a) > share_of_target(b)) - (share_of_target(a) < share_of_target(b));
}

void print_shortfalls(result *results, size_t count) {
    qsort(results, count, sizeof *results, worst_first);
    size_t short_count = 0;
    while (short_count < count && share_of_target(results + short_count) < 1) {
        short_count++;
    }
    printf("\n%zu of %zu rows are short of their target\n", short_count, count);
    for (size_t i = 0; i < short_count; i++) {
        print_shape(results[i].shape);
        print_target(results + i);
    }
}

static void write_row(FILE *file, const shape *s, const char *prefix, const char *name, double ns) {
    const bool transposed = s->ops && (s->ops[0] == 'T' || s->ops[1] == 'T');
    fprintf(file, "%s,%zux%zux%zu,%s%s%s%s%s%s,%.4f\n", operation_of(s), s->m, s->n, s->k, prefix,
            name, transposed ? "-" : "", transposed ? s->ops : "", s->scaled ? "-scaled" : "",
            s->as_malloc ? "-malloc" : "", ns);
}

void write_csv(FILE *file, const result *r) {
    for (size_t who = 0; who < CONTESTANT_COUNT; who++) {
        if (r->ns[who] > 0) {
            write_row(file, r->shape, who < BACKENDS ? "" : "mat4x-", contestant_name(who),
                      r->ns[who]);
        }
    }
    write_row(file, r->shape, "", "limit", peak_ns(r));
}
