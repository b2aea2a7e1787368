/* Memory with inaccessible pages around it, so that a stray load or store crashes the test.
 * WebAssembly has no page protection, and gets ordinary memory. */
#ifndef TESTS_PAGES_H
#define TESTS_PAGES_H

#include <stddef.h>

/* `count` islands, each from `start + i * stride` for `size` bytes. */
typedef struct islands {
    unsigned char *start;
    size_t size, stride, count;
} islands;

islands islands_create(size_t least_size, size_t count);
void islands_destroy(islands memory);

#endif
