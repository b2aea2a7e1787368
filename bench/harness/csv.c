#include "csv.h"

static void write_row(FILE *file, const result *r, const char *operation, const char *name,
                      const char *build, double ns) {
    const char *const suffixes[] = {build, r->workload->variant,
                                    r->setting->offset ? "malloc" : NULL};
    fprintf(file, "%s,%zu,%s", operation, r->count, name);
    for (size_t i = 0; i < 3; i++) {
        if (suffixes[i]) {
            fprintf(file, "-%s", suffixes[i]);
        }
    }
    fprintf(file, ",%.4f\n", ns);
}

void write_csv(FILE *file, const result *r) {
    static const char *const builds[TIER_COUNT] = {NULL, "v3", "O2", "O0"};
    const workload *const w = r->workload;
    for (tier flags = 0; flags < TIER_COUNT; flags++) {
        for (contestant who = 0; who < CONTESTANT_COUNT; who++) {
            const double ns = r->ns[flags][who];
            if (ns > 0 && who == ARRAY) {
                write_row(file, r, w->array, "mat4x", tier_backends[flags], ns);
            } else if (ns > 0 && w->array) {
                write_row(file, r, w->array, who == SINGLE ? "mat4x-single" : contestant_names[who],
                          builds[flags], ns);
            }
            if (ns > 0 && w->single && r->setting->all_tiers && who != ARRAY && who != LIMIT) {
                write_row(file, r, w->single, contestant_names[who], builds[flags], ns);
            }
        }
    }
}
