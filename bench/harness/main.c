/* usage: bench [--csv FILE] [--quick] [FILTER]
 * Times the functions whose names contain FILTER. --quick leaves out all sizes but L1. */
#include "csv.h"
#include "report.h"

#include <err.h>
#include <getopt.h>
#include <stdlib.h>
#include <unistd.h>

static const setting settings[] = {
    {"one", .count = 1},
    {"few", .count = 13},
    {"L1", .bytes = 24 << 10, .all_tiers = true},
    {"L1 malloc", .bytes = 24 << 10, .offset = 16},
    {"L2", .bytes = 400 << 10},
    {"L2 malloc", .bytes = 400 << 10, .offset = 16},
    {"RAM", .bytes = 256 << 20},
};
enum { SETTING_COUNT = sizeof settings / sizeof *settings };

typedef struct options {
    const char *filter, *csv_path;
    bool quick;
} options;

static options parse_options(int argc, char **argv) {
    static const struct option known[] = {
        {"csv", required_argument, NULL, 'c'}, {"quick", no_argument, NULL, 'q'}, {0}};
    options o = {"", NULL, false};
    int letter = 0;
    while ((letter = getopt_long(argc, argv, "", known, NULL)) == 'c' || letter == 'q') {
        o.csv_path = letter == 'c' ? optarg : o.csv_path;
        o.quick |= letter == 'q';
    }
    if (letter != -1 || argc - optind > 1) {
        errx(2, "usage: [--csv FILE] [--quick] [FILTER]");
    }
    o.filter = optind < argc ? argv[optind] : "";
    return o;
}

static bool is_wanted(const workload *w, const setting *s, const options *o) {
    const bool named =
        (w->array && strstr(w->array, o->filter)) || (w->single && strstr(w->single, o->filter));
    return named && (s->all_tiers || (w->array && !w->count && !o->quick));
}

int main(int argc, char **argv) {
    const options o = parse_options(argc, argv);
    size_t total = 0, done = 0;
    for (size_t i = 0; workload_at(i / SETTING_COUNT); i++) {
        total += is_wanted(workload_at(i / SETTING_COUNT), settings + i % SETTING_COUNT, &o);
    }
    if (total == 0) {
        errx(2, "no function's name contains \"%s\"", o.filter);
    }
    FILE *const csv = o.csv_path ? fopen(o.csv_path, "w") : NULL;
    if (o.csv_path && !csv) {
        err(1, "%s", o.csv_path);
    }

    result *const results = calloc(total, sizeof *results);
    for (size_t i = 0; done < total; i++) {
        const workload *const w = workload_at(i / SETTING_COUNT);
        const setting *const s = settings + i % SETTING_COUNT;
        if (is_wanted(w, s, &o)) {
            fprintf(stderr, "[%zu/%zu] %-40s %-10s%c", done + 1, total,
                    w->array ? w->array : w->single, s->label, isatty(STDERR_FILENO) ? '\r' : '\n');
            results[done++] = measure(w, s);
        }
    }
    print_report(results, total);
    if (csv) {
        fprintf(csv, "operation,size,contestant,ns_per_item\n");
        for (size_t i = 0; i < total; i++) {
            write_csv(csv, results + i);
        }
        if (fclose(csv) != 0) {
            err(1, "%s", o.csv_path);
        }
    }
    free(results);
    return 0;
}
