/* Aligns by hand: Windows and older Android have no aligned_alloc. */
#include "library.h"

#include <mat4x/alloc.h>

#if M4X_GNU /* these need no header, so a freestanding compile works */
#define MALLOC __builtin_malloc
#define FREE __builtin_free
#else
#include <stdlib.h>
#define MALLOC malloc
#define FREE free
#endif

enum { ALIGNMENT = 64 };

void *m4x_alloc(size_t size) {
    unsigned char *const block =
        size <= (size_t)PTRDIFF_MAX - ALIGNMENT ? MALLOC(size + ALIGNMENT) : NULL;
    if (!block) {
        return NULL;
    }
    const size_t skipped = ALIGNMENT - (uintptr_t)block % ALIGNMENT;
    block[skipped - 1] = (unsigned char)skipped;
    return block + skipped;
}

void m4x_free(void *memory) {
    unsigned char *const aligned = memory;
    if (aligned) {
        FREE(aligned - aligned[-1]);
    }
}
