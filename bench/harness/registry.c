#include "registry.h"

#include <err.h>

enum { MAX_WORKLOADS = 1024, MAX_ENTRIES = 16384 };

const char *const contestant_names[] = {"array", "mat4x", "cglm", "glm", "eigen", "plain", "limit"};

static const workload *workloads[MAX_WORKLOADS + 1];
static entry entries[MAX_ENTRIES];
static size_t workload_count, entry_count;

static void add_entry(entry e) {
    if (entry_count == MAX_ENTRIES || workload_count == MAX_WORKLOADS) {
        errx(1, "too many entries");
    }
    entries[entry_count++] = e;
}

void register_entry(const char *key, const char *name, tier flags, entry_function *run) {
    for (contestant who = 0; who < CONTESTANT_COUNT; who++) {
        if (strcmp(name, contestant_names[who]) == 0) {
            add_entry((entry){key, NULL, who, flags, run});
        }
    }
}

void register_workload(const workload *w, entry_function *limit) {
    add_entry((entry){w->key, w, LIMIT, TIER_NATIVE, limit});
    workloads[workload_count++] = w;
}

const workload *workload_at(size_t index) { return workloads[index]; }

const entry *entry_at(size_t index) { return index < entry_count ? entries + index : NULL; }
