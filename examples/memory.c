#include "memory.h"

#include <mat4x/alloc.h>

#include <err.h>
#include <string.h>

typedef struct header {
    _Alignas(64) struct header *previous;
} header;

static header *latest;

void *allocate(size_t count, size_t size) {
    const bool fits = size == 0 || count <= (SIZE_MAX - sizeof(header)) / size;
    header *const block = fits ? m4x_alloc(sizeof(header) + count * size) : NULL;
    if (!block) {
        errx(1, "out of memory");
    }
    block->previous = latest;
    latest = block;
    return memset(block + 1, 0, count * size);
}

void free_everything(void) {
    while (latest) {
        header *const block = latest;
        latest = block->previous;
        m4x_free(block);
    }
}
