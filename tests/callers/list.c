#include "../support/backends.h"
#include "caller.h"

#ifdef HAS_CALLER_LIST
#include "callers.h"
#else
#define CALLERS(X) X(only_caller)
#endif

#define DECLARE(name) extern const caller name;
#define ADDRESS_OF(name) &(name),

CALLERS(DECLARE)

static const caller *const all[] = {CALLERS(ADDRESS_OF) NULL};

const caller *next_caller(const caller *previous) {
    const caller *const *next = all;
    while (previous && *next++ != previous) {
    }
    while (*next && !is_available((*next)->needs)) {
        next++;
    }
    return *next;
}
