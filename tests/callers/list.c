#include "caller.h"

#ifdef HAS_CALLER_LIST
#include "callers.h"
#else
#define CALLERS(X) X(only_caller)
#endif

#include <string.h>

#define DECLARE(name) extern const caller name;
#define ADDRESS_OF(name) &(name),

CALLERS(DECLARE)

static const caller *const all[] = {CALLERS(ADDRESS_OF) NULL};

static bool can_run(const caller *candidate) {
    for (size_t i = 0; m4x_backend_available(i); i++) {
        if (strcmp(m4x_backend_available(i), candidate->needs) == 0) {
            return true;
        }
    }
    return false;
}

const caller *next_caller(const caller *previous) {
    const caller *const *next = all;
    while (previous && *next++ != previous) {
    }
    while (*next && !can_run(*next)) {
        next++;
    }
    return *next;
}
