/* m4x_dgemm beside OpenBLAS, LIBXSMM, Eigen and a plain loop. */
#include "contestants.h"
#include "report.h"

#include <err.h>
#include <string.h>

/* clang-format off */
static const shape shapes[] = {
    {4, 4, 4, NULL, .targets = {{3, OF_OPENBLAS}}, .each_backend = true},
    {4, 4, 64, NULL, .targets = {{0.9, OF_BEST}}, .each_backend = true},
    {4, 4, 4, "NN", .targets = {{3, OF_OPENBLAS}}},
    {4, 4, 64, "NN", .targets = {{0.9, OF_BEST}}},
    {8, 8, 8, "NN", .targets = {{2, OF_OPENBLAS}}},
    {16, 16, 16, "NN", .targets = {{1.2, OF_OPENBLAS}, {1, OF_LIBXSMM}}, .each_backend = true},
    {32, 32, 32, .ops = "NN"},
    {64, 64, 64, "NN", .targets = {{0.93, OF_PEAK}}, .each_backend = true},
    {128, 128, 128, "NN", .targets = {{1.3, OF_OPENBLAS}}},
    {256, 256, 256, "NN", .each_backend = true},
    {512, 512, 512, .ops = "NN"},
    {1024, 1024, 1024, .ops = "NN"},
    {2000, 2000, 2000, "NN", .targets = {{1, OF_OPENBLAS}}},

    /* odd */
    {9, 9, 9, .ops = "NN"}, {13, 11, 17, .ops = "NN"}, {25, 25, 25, .ops = "NN"},
    {37, 41, 43, .ops = "NN"}, {97, 101, 103, .ops = "NN"}, {333, 333, 333, .ops = "NN"},
    {16, 16, 16, "NN", .as_malloc = true}, {64, 64, 64, "NN", .as_malloc = true},
    {200, 200, 200, "NN", .as_malloc = true},

    /* skinny */
    {8, 8, 1000, .ops = "NN"}, {8, 1000, 8, .ops = "NN"}, {1000, 8, 8, .ops = "NN"},
    {8, 1000, 1000, .ops = "NN"}, {1000, 8, 1000, .ops = "NN"}, {1000, 1000, 8, .ops = "NN"},
    {32, 32, 2000, .ops = "NN"}, {1, 1, 500, .ops = "NN"}, {3, 3, 200, .ops = "NN"},
    {6, 6, 100, .ops = "NN"}, {7, 7, 300, .ops = "NT"}, {6, 6, 100, .ops = "TN"},

    /* transposed */
    {8, 8, 8, .ops = "TN"}, {16, 16, 16, .ops = "TN"}, {16, 16, 16, .ops = "NT"},
    {16, 16, 16, .ops = "TT"}, {13, 11, 17, .ops = "TN"}, {64, 64, 64, .ops = "TN"},
    {64, 64, 64, .ops = "NT"}, {64, 64, 64, .ops = "TT"}, {8, 8, 1000, .ops = "TN"},
    {1000, 8, 1000, .ops = "TN"}, {8, 1000, 1000, .ops = "NT"}, {512, 512, 512, .ops = "NT"},
    {1000, 1000, 1000, .ops = "TN"}, {1000, 1000, 1000, .ops = "NT"},
    {1000, 1000, 1000, .ops = "TT"}, {200, 8, 200, .ops = "TT"}, {16, 16, 500, .ops = "NT"},

    /* with alpha and beta */
    {6, 6, 100, "NN", .scaled = true}, {8, 8, 8, "NN", .scaled = true}, {16, 16, 16, "NN", .scaled = true},
    {64, 64, 64, "NN", .scaled = true}, {64, 64, 64, "TT", .scaled = true},
    {1000, 1000, 1000, "NN", .scaled = true}, {1000, 1000, 1000, "NT", .scaled = true},

    /* with registers partly empty, either way round */
    {17, 79, 462, "NN", .scaled = true}, {9, 12, 756, "TN", .scaled = true}, {4, 500, 500, .ops = "NT"},
    {1, 100, 100, .ops = "NN"},
};
/* clang-format on */

enum { SHAPE_COUNT = sizeof shapes / sizeof *shapes };
static const double full_budget_ns = 300e6, quick_budget_ns = 15e6, most_quick_flops = 40e6;

static FILE *open_csv(const char *path) {
    FILE *const file = fopen(path, "a");
    if (!file) {
        err(1, "%s", path);
    }
    if (fseek(file, 0, SEEK_END) == 0 && ftell(file) == 0) {
        fputs("operation,size,contestant,ns_per_item\n", file);
    }
    return file;
}

int main(int argc, char **argv) {
    const char *csv_path = NULL;
    bool quick = false, had_filter = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--csv") == 0 && i + 1 < argc) {
            csv_path = argv[++i];
        } else if (strcmp(argv[i], "--quick") == 0) {
            quick = true;
        } else if (argv[i][0] != '-' && !had_filter) {
            had_filter = true; /* the word that made `./dev bench` run this program */
        } else {
            errx(2, "usage: bench-gemm [--csv FILE] [--quick]");
        }
    }
    FILE *const csv = csv_path ? open_csv(csv_path) : NULL;

    start_libraries();
    print_heading();
    result results[SHAPE_COUNT];
    size_t count = 0;
    for (const shape *s = shapes; s < shapes + SHAPE_COUNT; s++) {
        if (quick && flops_of(s) > most_quick_flops) {
            continue;
        }
        result *const r = results + count++;
        *r = measure(s, quick ? quick_budget_ns : full_budget_ns);
        print_row(r);
        fflush(stdout);
        if (csv) {
            write_csv(csv, r);
        }
    }
    print_backends(results, count);
    print_shortfalls(results, count);
    if (csv && fclose(csv) != 0) {
        err(1, "%s", csv_path);
    }
    return 0;
}
