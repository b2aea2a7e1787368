/* A loop for kernels that are too long to compile twice. */
#ifndef M4X_SRC_MEMORY_RUNS_H
#define M4X_SRC_MEMORY_RUNS_H

#include "memory.h"

/* How many of `count` items are in the run of at most `step` that starts at `first`. Unlike
 * IN_BLOCKS, a loop over runs holds one copy of its body. */
M4X_FORCE_INLINE size_t run_length(size_t step, size_t first, size_t count) {
    return M4X_LIKELY(count - first >= step) ? step : count - first;
}

#endif
