/* Every array call gives the same bits wherever its data lies, and touches only that data. */
#include "operations/operation.h"
#include "support/check.h"
#include "support/pages.h"

enum { MAX_COUNT = 70, MAX_ITEM_SIZE = 192, GAP_BYTE = 0xA5, OUT = MAX_INPUTS };

/* One array call with a copy of its data in guarded memory. `reference` has the right output. */
typedef struct trial {
    const operation *op;
    call reference;
    islands arenas[MAX_INPUTS + 1], scattered[2];
} trial;

typedef struct layout {
    size_t count;
    size_t offset; /* from the start of the arena, or with `at_end` from its end */
    bool at_end;
    size_t out_gap, in_gap;
    const input *in_place;
} layout;

static unsigned char *place(islands arena, const layout *l, size_t count, size_t size, size_t gap) {
    const size_t extent = count > 0 ? count * (size + gap) - gap : 0;
    return l->at_end ? arena.start + arena.size - l->offset - extent : arena.start + l->offset;
}

static void scatter(unsigned char *to, size_t stride, const void *packed, size_t size,
                    size_t count) {
    for (size_t i = 0; i < count; i++) {
        memcpy(to + i * stride, (const unsigned char *)packed + i * size, size);
    }
}

/* Compares the output with the reference, and then paints over it. */
static bool take_output(const trial *t, const call *c) {
    const size_t size = t->op->out_size, stride = c->out_stride ? c->out_stride : size;
    bool same = true;
    for (size_t i = 0; i < c->count; i++) {
        unsigned char *const item = (unsigned char *)c->out + i * stride;
        same &= same_bits(item, (const unsigned char *)t->reference.out + i * size, size);
        memset(item, GAP_BYTE, size);
    }
    return same;
}

static bool is_painted(islands arena) {
    return arena.start[0] == GAP_BYTE && same_bits(arena.start, arena.start + 1, arena.size - 1);
}

static void try_layout(const trial *t, layout l) {
    const operation *const op = t->op;
    call c = {.out = place(t->arenas[OUT], &l, l.count, op->out_size, l.out_gap),
              .count = l.count,
              .out_stride = l.out_gap ? op->out_size + l.out_gap : 0};
    for (size_t i = 0; i < MAX_INPUTS && op->in[i].make; i++) {
        const input *const in = op->in + i;
        const size_t count = in->shared ? 1 : l.count, gap = in->strided ? l.in_gap : 0;
        unsigned char *const data =
            in == l.in_place ? c.out : place(t->arenas[i], &l, count, in->size, gap);
        scatter(data, in->size + gap, t->reference.in[i], in->size, count);
        c.in[i] = data;
        c.in_stride = gap ? in->size + gap : c.in_stride;
    }
    op->array(&c);
    cr_assert(take_output(t, &c), "%s on %s: wrong output for %u items", op->name,
              m4x_backend_name(), (unsigned)l.count);
    cr_assert(is_painted(t->arenas[OUT]), "%s on %s: stray write for %u items", op->name,
              m4x_backend_name(), (unsigned)l.count);
}

static void for_every_array_call(void (*test)(const trial *)) {
    trial t = {.scattered = {islands_create(MAX_ITEM_SIZE, MAX_COUNT),
                             islands_create(MAX_ITEM_SIZE, MAX_COUNT)}};
    for (size_t i = 0; i <= OUT; i++) {
        t.arenas[i] = islands_create((size_t)MAX_COUNT * MAX_ITEM_SIZE, 1);
    }
    memset(t.arenas[OUT].start, GAP_BYTE, t.arenas[OUT].size);
    FOR_EACH_BACKEND (backend) {
        FOR_EACH_OPERATION (op) {
            if (op->array) {
                t.op = op;
                t.reference = call_create(op, MAX_COUNT, 7);
                op->array(&t.reference);
                test(&t);
                call_destroy(t.reference);
            }
        }
    }
    for (size_t i = 0; i <= OUT; i++) {
        islands_destroy(t.arenas[i]);
    }
    islands_destroy(t.scattered[0]);
    islands_destroy(t.scattered[1]);
}

static void against_guard_pages(const trial *t) {
    for (size_t count = 0; count <= MAX_COUNT; count++) {
        try_layout(t, (layout){.count = count});
        try_layout(t, (layout){.count = count, .at_end = true});
    }
}
Test(memory, any_count_stays_within_its_elements) { for_every_array_call(against_guard_pages); }

static void at_each_offset(const trial *t) {
    for (size_t offset = 0; offset < 64;
         offset += t->op->out_doubles || t->op->in[0].doubles ? 8 : 4) {
        try_layout(t, (layout){.count = 37, .offset = offset});
    }
}
Test(memory, alignment_changes_no_bit) { for_every_array_call(at_each_offset); }

static void in_place(const trial *t) {
    for (const input *in = t->op->in; in < t->op->in + MAX_INPUTS; in++) {
        for (size_t count = 1; count <= 40 && in->in_place; count++) {
            const size_t gap = in->strided ? count % 3 * 4 : 0;
            try_layout(
                t,
                (layout){
                    .count = count, .at_end = true, .out_gap = gap, .in_gap = gap, .in_place = in});
        }
    }
}
Test(memory, the_output_may_be_an_input) { for_every_array_call(in_place); }

static void with_gaps(const trial *t) {
    static const size_t gaps[] = {0, 4, 8, 20, 52}, counts[] = {1, 2, 3, 4, 5, 19, 38};
    for (size_t i = 0; i < COUNT_OF(gaps) * COUNT_OF(gaps) && t->op->out_strided; i++) {
        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            try_layout(t, (layout){.count = counts[j],
                                   .at_end = true,
                                   .out_gap = gaps[i % COUNT_OF(gaps)],
                                   .in_gap = gaps[i / COUNT_OF(gaps)]});
        }
    }
}
Test(memory, strides_change_no_bit_and_gaps_are_not_written) { for_every_array_call(with_gaps); }

/* A back end may have a layout of its own for each stride at which vectors share a register. */
static void with_narrow_gaps(const trial *t) {
    for (size_t out_gap = 0; out_gap <= 32 && t->op->out_strided; out_gap += 4) {
        layout l = {.count = 36, .at_end = true, .out_gap = out_gap};
        for (l.in_gap = 0; l.in_gap <= 32; l.in_gap += 4) {
            try_layout(t, l);
        }
        l.in_gap = out_gap;
        for (l.in_place = t->op->in; l.in_place < t->op->in + MAX_INPUTS; l.in_place++) {
            if (l.in_place->in_place && l.in_place->strided) {
                try_layout(t, l);
            }
        }
    }
}
Test(memory, each_pair_of_narrow_strides_works) { for_every_array_call(with_narrow_gaps); }

/* Each element lies against a guard page of its own. */
static void with_guarded_gaps(const trial *t) {
    const operation *const op = t->op;
    for (size_t at_end = 0; at_end < 2 && op->out_strided; at_end++) {
        const layout l = {.at_end = at_end};
        call c = t->reference;
        c.out = place(t->scattered[0], &l, 1, op->out_size, 0);
        c.out_stride = c.in_stride = t->scattered[0].stride;
        for (size_t i = 0; i < MAX_INPUTS; i++) {
            if (op->in[i].strided) {
                unsigned char *const data = place(t->scattered[1], &l, 1, op->in[i].size, 0);
                scatter(data, c.in_stride, t->reference.in[i], op->in[i].size, c.count);
                c.in[i] = data;
            }
        }
        op->array(&c);
        cr_assert(take_output(t, &c), "%s on %s", op->name, m4x_backend_name());
    }
}
Test(memory, gaps_are_not_read) { for_every_array_call(with_guarded_gaps); }

static void in_jobs(const trial *t) {
    const call whole = call_create(t->op, MAX_COUNT, 7);
    for (size_t job = 1; job < 20; job++) {
        for (size_t first = 0; first < MAX_COUNT; first += job) {
            const call part =
                call_slice(t->op, whole, first, first + job < MAX_COUNT ? job : MAX_COUNT - first);
            t->op->array(&part);
        }
        cr_assert(take_output(t, &whole), "%s on %s in jobs of %u", t->op->name, m4x_backend_name(),
                  (unsigned)job);
    }
    call_destroy(whole);
}
Test(memory, a_split_across_jobs_changes_no_bit) { for_every_array_call(in_jobs); }

static void with_null_arrays(const trial *t) {
    call c = {0};
    for (size_t i = 0; i < MAX_INPUTS; i++) {
        c.in[i] = t->op->in[i].shared ? t->reference.in[i] : NULL;
    }
    t->op->array(&c);
}
Test(memory, null_arrays_of_no_items_do_not_crash) { for_every_array_call(with_null_arrays); }

Test(memory, storage_types_may_alias) {
    FOR_EACH_CALLER (m4x) {
        void *const storage = m4x_alloc(sizeof(m4x_mat4));
        ASSERT_NEAR(m4x->through_casts(storage, storage), 12.0f, 0, m4x->name);
        m4x_free(storage);
    }
}

Test(memory, alloc_aligns_and_reports_failure) {
    for (size_t size = 0; size < 300; size += 7) {
        void *const memory = m4x_alloc(size);
        cr_assert(memory && (uintptr_t)memory % 64 == 0);
        memset(memory, 0xFF, size);
        m4x_free(memory);
    }
    cr_assert_null(m4x_alloc(SIZE_MAX));
    cr_assert_null(m4x_alloc(SIZE_MAX - 63));
    m4x_free(NULL);
}
