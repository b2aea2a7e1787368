#ifndef TESTS_BACKENDS_H
#define TESTS_BACKENDS_H

#include <mat4x/backend.h>

#include <string.h>

static inline bool is_available(const char *name) {
    bool found = false;
    for (size_t i = 0; m4x_backend_available(i); i++) {
        found |= strcmp(m4x_backend_available(i), name) == 0;
    }
    return found;
}

/* Selects the back end after `name`, or the first for null. After the last, selects the best
 * again and returns null. */
static inline const char *select_next_backend(const char *name) {
    size_t next = 0;
    while (name && strcmp(m4x_backend_available(next++), name) != 0) {
    }
    const char *const found = m4x_backend_available(next);
    m4x_backend_select(found ? found : m4x_backend_available(0));
    return found;
}

#define FOR_EACH_BACKEND(name) \
    for (const char *(name) = select_next_backend(NULL); (name); (name) = select_next_backend(name))

#endif
