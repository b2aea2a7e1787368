#include "measure.h"

#include "clock.h"
#include "data.h"

#include <mat4x/backend.h>

#include <err.h>
#include <math.h>

enum { ROUNDS = 25, FEWEST_ROUNDS = 3 };
enum { MAX_FIELD = (int)TIER_COUNT * (int)CONTESTANT_COUNT };
static const double sample_ns = 100e3, budget_ns = 500e6;

const char *const tier_backends[TIER_COUNT] = {[TIER_V3] = "avx2", [TIER_O2] = "sse2"};

/* Selects the back end that an array call needs. False if it cannot run here. */
static bool get_ready(const entry *e) {
    const char *const backend = tier_backends[e->flags];
    if (e->who == ARRAY) {
        return m4x_backend_select(e->flags == TIER_NATIVE ? m4x_backend_available(0) : backend);
    }
    return e->flags != TIER_V3 || m4x_backend_select(backend);
}

static bool takes_part(const entry *e, const workload *w, const setting *s) {
    return strcmp(e->key, w->key) == 0 &&
           (!e->only_for || (e->only_for == w && w->array && !w->in_place)) &&
           (s->all_tiers || e->flags == TIER_NATIVE) && (e->flags != TIER_O0 || w->single) &&
           get_ready(e);
}

static double time_calls(const entry *e, const job *j, size_t calls) {
    get_ready(e);
    const double start = now_ns();
    for (size_t i = 0; i < calls; i++) {
        e->run(j->out, j->in[0], j->in[1], j);
    }
    return (now_ns() - start) / (double)calls;
}

/* mat4x comes first, so that its output is the reference. */
static size_t gather_field(const entry **field, const workload *w, const setting *s) {
    size_t count = 0;
    for (contestant who = 0; who < CONTESTANT_COUNT; who++) {
        for (size_t i = 0; entry_at(i); i++) {
            const entry *const e = entry_at(i);
            if (e->who == who && takes_part(e, w, s)) {
                field[count++] = e;
            }
        }
    }
    return count;
}

result measure(const workload *w, const setting *s) {
    const entry *field[MAX_FIELD];
    size_t calls[MAX_FIELD];
    const size_t field_size = gather_field(field, w, s);
    data d = data_create(w, s);
    result r = {w, s, d.job.count, {{0}}};

    for (size_t i = 0; i < field_size; i++) {
        data_reset_output(&d);
        time_calls(field[i], &d.job, 1);
        if (i == 0) {
            data_keep_reference(&d);
        } else if (field[i]->who != LIMIT && !data_matches_reference(&d)) {
            errx(1, "%s: %s does not compute what mat4x does", w->key,
                 contestant_names[field[i]->who]);
        }
        calls[i] = (size_t)ceil(sample_ns / time_calls(field[i], &d.job, 1 + 1000 / d.job.count));
    }

    /* The fastest round counts: interruptions only ever add time. */
    const double deadline = now_ns() + budget_ns;
    for (int round = 0; round < ROUNDS && (round < FEWEST_ROUNDS || now_ns() < deadline); round++) {
        for (size_t i = 0; i < field_size; i++) {
            double *const best = &r.ns[field[i]->flags][field[i]->who];
            const double ns = time_calls(field[i], &d.job, calls[i]) / (double)d.job.count;
            *best = round == 0 ? ns : fmin(*best, ns);
        }
    }
    data_destroy(&d);
    return r;
}
