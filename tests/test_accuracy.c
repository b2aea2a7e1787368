/* Every operation meets its stated error bound and its golden hashes. */
#include "operations/operation.h"
#include "support/check.h"

#include <stdlib.h>

static size_t scalars_in(const operation *op) { return op->out_size / (op->out_doubles ? 8 : 4); }

static real output_scalar(const operation *op, const call *c, size_t index) {
    return op->out_doubles ? ((const double *)c->out)[index] : ((const float *)c->out)[index];
}

static void assert_within(const operation *op, const call *c, const expected *want, real slack,
                          const char *who) {
    const size_t scalars = scalars_in(op);
    for (size_t first = 0; first < c->count * scalars; first += scalars) {
        real agreement = 0;
        for (size_t i = first; i < first + scalars && op->either_sign; i++) {
            agreement += output_scalar(op, c, i) * want[i].value;
        }
        for (size_t i = first; i < first + scalars; i++) {
            const real got = output_scalar(op, c, i) * (agreement < 0 ? -1 : 1);
            const real difference = got - want[i].value, allowed = want[i].error * slack;
            cr_assert(-allowed <= difference && difference <= allowed,
                      "%s on %s: item %u, scalar %u is %.9g, not %.9g within %.3g", op->name, who,
                      (unsigned)(i / scalars), (unsigned)(i % scalars), (double)got,
                      (double)want[i].value, (double)allowed);
        }
    }
}

static void check_bounds(const operation *op, const call *c) {
    expected *const want = calloc(c->count * scalars_in(op) + MAX_OUTPUT_SCALARS, sizeof *want);
    for (size_t i = 0; i < c->count; i++) {
        const call one = call_slice(op, *c, i, 1);
        op->oracle(want + i * scalars_in(op), &one);
    }
    FOR_EACH_BACKEND (backend) {
        if (op->array) {
            memset(c->out, 0xFF, c->count * op->out_size);
            op->array(c);
            assert_within(op, c, want, 1, backend);
        }
    }
    FOR_EACH_CALLER (m4x) {
        if (op->single) {
            memset(c->out, 0xFF, c->count * op->out_size);
            run_singles(op, m4x, *c);
            assert_within(op, c, want, m4x->fast_math ? 4 : 1, m4x->name);
        }
    }
    free(want);
}

/* TEST_SEEDS=1000 makes a long run of it. */
Test(accuracy, every_operation_is_within_its_bound) {
    const char *const wanted = getenv("TEST_SEEDS");
    const unsigned long seeds = wanted ? strtoul(wanted, NULL, 10) : 6;
    FOR_EACH_OPERATION (op) {
        for (uint64_t seed = 1; seed <= seeds; seed++) { /* the golden hashes' seeds too */
            const call c = call_create(op, 123, seed);
            check_bounds(op, &c);
            call_destroy(c);
        }
    }
}

Test(accuracy, array_calls_give_the_golden_hashes) {
    FOR_EACH_BACKEND (backend) {
        FOR_EACH_OPERATION (op) {
            const uint32_t want = m4x_backend_is_fused() ? op->fused_hash : op->unfused_hash;
            cr_expect(!op->array || golden_hash(op, NULL) == want, "%s on %s", op->name, backend);
        }
    }
}

#ifdef MAT4X_REPRODUCIBLE

Test(accuracy, single_values_give_the_unfused_hashes) {
    FOR_EACH_CALLER (m4x) {
        FOR_EACH_OPERATION (op) {
            cr_expect(!op->single || golden_hash(op, m4x) == op->unfused_hash, "%s in %s", op->name,
                      m4x->name);
        }
    }
}

Test(accuracy, a_callers_arithmetic_does_not_fuse_with_ours) {
    const caller *const unoptimised = next_caller(NULL);
    FOR_EACH_CALLER (m4x) {
        rng r = {1};
        for (int i = 0; i < 200; i++) {
            m4x_mat4 m;
            m4x_vec4 v;
            make_dense_mat4(&m, &r);
            make_vec4(&v, &r);
            ASSERT_NEAR(m4x->between_arithmetic(&m, &v, 0.3f),
                        unoptimised->between_arithmetic(&m, &v, 0.3f), 0, m4x->name);
        }
    }
}

#endif
