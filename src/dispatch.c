/* Picks the back end. */
#include "dispatch.h"

#include "cpu.h"

#include <mat4x/backend.h>

#if !M4X_GNU
#include <intrin.h>
#endif

static const struct candidate {
    const m4x_backend *backend;
    int isa;
} best_first[] = {
#ifdef M4X_HAS_X86
    {&m4x_backend_avx512, M4X_ISA_AVX512}, {&m4x_backend_avx2, M4X_ISA_AVX2},
    {&m4x_backend_avx, M4X_ISA_AVX},       {&m4x_backend_sse2, M4X_ISA_SSE2},
#endif
#ifdef M4X_HAS_NEON
    {&m4x_backend_neon, M4X_ISA_NEON},
#endif
#ifdef M4X_HAS_SIMDE
    {&m4x_backend_simde, M4X_ISA_SIMDE},
#endif
    {&m4x_backend_scalar, M4X_ISA_SCALAR},
};

static const struct candidate *const candidates_end =
    best_first + sizeof best_first / sizeof *best_first;

const m4x_backend *volatile m4x_chosen_backend;

/* Every candidate after this one can run too. */
static const struct candidate *best_runnable(void) {
    const int isa = m4x_cpu_isa();
    const struct candidate *candidate = best_first;
    while (candidate->isa > isa) {
        candidate++;
    }
    return candidate;
}

/* Compare and swap, so that a first call cannot undo another thread's m4x_backend_select. */
const m4x_backend *m4x_choose_backend(void) {
    const m4x_backend *const best = best_runnable()->backend;
#if M4X_GNU
    const m4x_backend *earlier = NULL;
    __atomic_compare_exchange_n(&m4x_chosen_backend, &earlier, best, false, __ATOMIC_RELAXED,
                                __ATOMIC_RELAXED);
#else
    const m4x_backend *const earlier = _InterlockedCompareExchangePointer(
        (void *volatile *)&m4x_chosen_backend, (void *)best, NULL);
#endif
    return earlier ? earlier : best;
}

static bool same_name(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

bool m4x_backend_select(const char *name) {
    for (const struct candidate *candidate = best_runnable(); name && candidate < candidates_end;
         candidate++) {
        if (same_name(name, candidate->backend->name)) {
#if M4X_GNU
            __atomic_store_n(&m4x_chosen_backend, candidate->backend, __ATOMIC_RELAXED);
#else
            m4x_chosen_backend = candidate->backend;
#endif
            return true;
        }
    }
    return false;
}

const char *m4x_backend_available(size_t index) {
    const struct candidate *const best = best_runnable();
    return index < (size_t)(candidates_end - best) ? best[index].backend->name : NULL;
}

const char *m4x_backend_name(void) { return active_backend()->name; }

bool m4x_backend_is_fused(void) { return active_backend()->fused; }
