/* Runs each array call and its cglm loop once, between calls to trace_mark, and prints a line for
 * each run. model.py runs this under QEMU to learn which instructions they execute. */
#include "../harness/data.h"
#include "../harness/registry.h"

#include <mat4x/backend.h>

#include <stdio.h>

/* Long enough that the loop outweighs the call around it. */
static const setting traced = {.count = 192};
enum { MOST_ITEMS = 4096 };

__attribute__((noinline)) void trace_mark(void) { __asm__ volatile(""); }

static const entry *find(const workload *w, contestant who) {
    for (size_t i = 0; entry_at(i); i++) {
        if (entry_at(i)->who == who && strcmp(entry_at(i)->key, w->key) == 0) {
            return entry_at(i);
        }
    }
    return NULL;
}

static void trace(const entry *e, const job *j) {
    trace_mark();
    e->run(j->out, j->in[0], j->in[1], j);
    trace_mark();
}

int main(void) {
    m4x_backend_select("neon");
    for (size_t i = 0; workload_at(i); i++) {
        const workload *const w = workload_at(i);
        const entry *const ours = find(w, ARRAY), *const theirs = find(w, CGLM);
        if (w->array && ours && theirs && w->count <= MOST_ITEMS) {
            data d = data_create(w, &traced);
            printf("%zu %s %s\n", d.job.count, w->array, w->variant ? w->variant : "");
            trace(ours, &d.job);
            trace(theirs, &d.job);
            data_destroy(&d);
        }
    }
    return 0;
}
