#include "data.h"

#include <mat4x/alloc.h>

#include <err.h>
#include <math.h>

/* Longer inputs repeat, after too many items for a branch predictor to learn. */
enum { DISTINCT_ITEMS = 65521, SPARE_ITEMS = 16 };

/* Loose, for the peers' rounding: this only shows that all do the same work. */
static const double tolerance = 2e-3;

static size_t step_of(const workload *w, size_t size) { return w->stride ? w->stride : size; }

static unsigned char *allocate(size_t count, size_t step, size_t offset) {
    const size_t size = (count + SPARE_ITEMS) * step + offset;
    unsigned char *const memory = m4x_alloc(size);
    if (!memory) {
        errx(1, "out of memory");
    }
    memset(memory, 0, size);
    return memory + offset;
}

static size_t count_for(const workload *w, const setting *s) {
    size_t bytes = step_of(w, w->out_size);
    for (const bench_input *in = w->in; in < w->in + MAX_INPUTS && in->make; in++) {
        bytes += in->shared ? 0 : step_of(w, in->size);
    }
    return w->count ? w->count : s->count ? s->count : (s->bytes / bytes) | 1;
}

data data_create(const workload *w, const setting *s) {
    const size_t count = count_for(w, s), out_step = step_of(w, w->out_size);
    data d = {w,
              {.out = allocate(count, out_step, s->offset), .count = count, .stride = w->stride},
              s->offset,
              NULL};
    rng r = {count};
    for (size_t i = 0; i < MAX_INPUTS && w->in[i].make; i++) {
        const bench_input *const in = w->in + i;
        const size_t items = in->shared ? 1 : count,
                     step = in->shared ? in->size : step_of(w, in->size);
        unsigned char *const array = d.job.in[i] = allocate(items, step, s->offset);
        for (size_t k = 0; k < items; k++) {
            if (k < DISTINCT_ITEMS) {
                in->make(array + k * step, &r);
            } else {
                memcpy(array + k * step, array + (k - DISTINCT_ITEMS) * step, step);
            }
        }
    }
    d.reference = allocate(count < DISTINCT_ITEMS ? count : DISTINCT_ITEMS, out_step, 0);
    if (w->prepare) {
        w->prepare(&d.job);
    }
    data_reset_output(&d);
    return d;
}

void data_destroy(data *d) {
    m4x_free(d->reference);
    m4x_free((unsigned char *)d->job.out - d->offset);
    for (size_t i = 0; i < MAX_INPUTS && d->job.in[i]; i++) {
        m4x_free((unsigned char *)d->job.in[i] - d->offset);
    }
}

static size_t checked_bytes(const data *d) {
    return (d->job.count < DISTINCT_ITEMS ? d->job.count : DISTINCT_ITEMS) *
           step_of(d->workload, d->workload->out_size);
}

void data_reset_output(data *d) {
    const void *const start = d->workload->in_place ? d->job.in[1] : NULL;
    if (start) {
        memcpy(d->job.out, start, checked_bytes(d));
    } else {
        memset(d->job.out, 0, checked_bytes(d));
    }
}

void data_keep_reference(data *d) { memcpy(d->reference, d->job.out, checked_bytes(d)); }

static bool items_agree(const workload *w, const void *got, const void *want) {
    if (w->out_kind == INTEGERS) {
        return memcmp(got, want, w->out_size) == 0;
    }
    const bool doubles = w->out_kind == DOUBLES;
    double size = 1, difference = 0, sum = 0;
    for (size_t i = 0; i < w->out_size / (doubles ? 8 : 4); i++) {
        const double a = doubles ? ((const double *)got)[i] : ((const float *)got)[i];
        const double b = doubles ? ((const double *)want)[i] : ((const float *)want)[i];
        size += fabs(b);
        difference += fabs(a - b);
        sum += fabs(a + b);
    }
    return difference <= tolerance * size ||
           (w->out_kind == QUATERNIONS && sum <= tolerance * size);
}

bool data_matches_reference(const data *d) {
    bool same = true;
    for (size_t at = 0; at < checked_bytes(d); at += step_of(d->workload, d->workload->out_size)) {
        same &= items_agree(d->workload, (const unsigned char *)d->job.out + at, d->reference + at);
    }
    return same;
}
