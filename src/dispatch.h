/* The back end in use, which is the library's only mutable state. */
#ifndef M4X_SRC_DISPATCH_H
#define M4X_SRC_DISPATCH_H

#include "backend.h"

/* Null until the first call. It only ever points to constants, so no access needs ordering. */
extern const m4x_backend *volatile m4x_chosen_backend;

const m4x_backend *m4x_choose_backend(void);

static inline const m4x_backend *chosen_backend(void) {
#if M4X_GNU
    return __atomic_load_n(&m4x_chosen_backend, __ATOMIC_RELAXED);
#else
    return m4x_chosen_backend;
#endif
}

static inline const m4x_backend *active_backend(void) {
    const m4x_backend *const chosen = chosen_backend();
    return M4X_LIKELY(chosen) ? chosen : m4x_choose_backend();
}

#endif
