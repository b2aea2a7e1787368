#include "report.h"

#include <mat4x/backend.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A tie within this share is noise, and a call this close to the limit is bound by memory. */
static const double noise = 0.03, share_of_limit = 0.9;

typedef struct shortfall {
    char text[160];
    double share_of_target;
} shortfall;

static shortfall shortfalls[4096];
static size_t shortfall_count;

static const char *name_of(const char *function, const workload *w) {
    static char name[96];
    snprintf(name, sizeof name, "%s %s", function + strlen("m4x_"), w->variant ? w->variant : "");
    return name;
}

static double best_library(const double *ns) {
    double best = 0;
    for (contestant who = CGLM; who <= EIGEN; who++) {
        best = ns[who] > 0 && (best == 0 || ns[who] < best) ? ns[who] : best;
    }
    return best;
}

static void hold_to(double target, double ratio, const char *name, const char *where,
                    const char *against) {
    if (ratio > 0 && ratio < target * (1 - noise) &&
        shortfall_count < sizeof shortfalls / sizeof *shortfalls) {
        shortfall *const s = shortfalls + shortfall_count++;
        snprintf(s->text, sizeof s->text, "%-44s %-10s %5.2fx %s, target %.2gx", name, where, ratio,
                 against, target);
        s->share_of_target = ratio / target;
    }
}

static void print_cell(double value, const char *unit) {
    if (value > 0) {
        printf(" %*.2f%s", 7 - (int)strlen(unit), value, unit);
    } else {
        printf(" %7s", "-");
    }
}

static void print_array_row(const result *r) {
    const double *const ns = r->ns[TIER_NATIVE], ours = ns[ARRAY],
                        speedup = best_library(ns) / ours;
    const char *const name = name_of(r->workload->array, r->workload), *const where =
                                                                           r->setting->label;
    printf("%-44s %-9s %8zu", name, where, r->count);
    for (contestant who = 0; who < CONTESTANT_COUNT; who++) {
        print_cell(ns[who], "");
    }
    print_cell(best_library(r->ns[TIER_O2]), "");
    print_cell(speedup, "x");
    printf("\n");
    /* Where memory binds first, the limit is the target. */
    const double target = r->workload->target > 0 ? r->workload->target : 2;
    if (r->setting->bytes > 0 && ns[LIMIT] / ours / share_of_limit > speedup / target) {
        hold_to(share_of_limit, ns[LIMIT] / ours, name, where, "the limit");
    } else if (r->setting->bytes > 0) {
        hold_to(target, speedup, name, where, "the best library");
    }
    if (r->count >= 4) {
        hold_to(1, ns[PLAIN] / ours, name, where, "the plain loop");
        hold_to(1, ns[SINGLE] / ours, name, where, "our single value");
    }
}

static void print_arrays(const result *results, size_t count) {
    printf("\nArrays on %s, in ns per item; the others are built -O3 -march=native\n",
           m4x_backend_available(0));
    printf("%-44s %-9s %8s %7s %7s %7s %7s %7s %7s %7s %7s %7s\n", "", "data", "items", "mat4x",
           "single", "cglm", "glm", "eigen", "plain", "limit", "best-O2", "gain");
    for (const result *r = results; r < results + count; r++) {
        if (r->workload->array) {
            print_array_row(r);
        }
    }
}

/* Our time and the best library's at each of the tiers, and the ratio. */
static double print_duel(const result *r, tier flags, contestant ours) {
    const double our_ns = r->ns[flags][ours], best = best_library(r->ns[flags]);
    const double ratio = our_ns > 0 ? best / our_ns : 0;
    print_cell(our_ns, "");
    print_cell(best, "");
    print_cell(ratio, "x");
    return ratio;
}

static void print_older_backends(const result *results, size_t count) {
    printf("\nArrays in L1 on older back ends, against the best library built for the same CPU\n");
    printf("%-44s %7s %7s %7s %7s %7s %7s\n", "", "avx2", "best", "gain", "sse2", "best", "gain");
    double log_sum = 0, rows = 0;
    for (const result *r = results; r < results + count; r++) {
        if (r->workload->array && r->setting->all_tiers) {
            const char *const name = name_of(r->workload->array, r->workload);
            printf("%-44s", name);
            const double avx2 = print_duel(r, TIER_V3, ARRAY);
            hold_to(1, print_duel(r, TIER_O2, ARRAY), name, "sse2", "the best library");
            printf("\n");
            log_sum += avx2 > 0 ? log(avx2) : 0;
            rows += avx2 > 0;
        }
    }
    if (rows > 0) {
        printf("geometric mean on avx2: %.2fx\n", exp(log_sum / rows));
        hold_to(1.5, exp(log_sum / rows), "geometric mean", "avx2", "the best library");
    }
}

static void print_singles(const result *results, size_t count) {
    static const char *const labels[] = {"native", "x86-64-v3", "-O2", "-O0"};
    printf("\nSingle values in L1, against the best library at the same flags\n%-44s", "");
    for (tier flags = 0; flags < TIER_COUNT; flags++) {
        printf(" %-23s", labels[flags]);
    }
    printf("\n");
    for (const result *r = results; r < results + count; r++) {
        if (r->workload->single && r->setting->all_tiers) {
            const char *const name = name_of(r->workload->single, r->workload);
            const double target = r->workload->single_target > 0 ? r->workload->single_target : 1;
            printf("%-44s", name);
            for (tier flags = 0; flags < TIER_COUNT; flags++) {
                hold_to(target, print_duel(r, flags, SINGLE), name, labels[flags],
                        "the best library");
            }
            printf("\n");
        }
    }
}

static int worst_first(const void *a, const void *b) {
    const double x = ((const shortfall *)a)->share_of_target,
                 y = ((const shortfall *)b)->share_of_target;
    return (x > y) - (x < y);
}

void print_report(const result *results, size_t count) {
    print_arrays(results, count);
    print_older_backends(results, count);
    print_singles(results, count);
    printf("\nShort of their target, worst first: %zu\n", shortfall_count);
    qsort(shortfalls, shortfall_count, sizeof *shortfalls, worst_first);
    for (size_t i = 0; i < shortfall_count; i++) {
        printf("%s\n", shortfalls[i].text);
    }
}
