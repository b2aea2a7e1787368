/* Memory that lasts until the program ends. */
#ifndef DEMO_MEMORY_H
#define DEMO_MEMORY_H

#include <stddef.h>

/* Zeroed, and aligned to 64 bytes. Exits with a message if there is not enough. */
void *allocate(size_t count, size_t size);

#define ALLOCATE(array, count) ((array) = allocate(count, sizeof *(array)))

void free_everything(void);

#endif
