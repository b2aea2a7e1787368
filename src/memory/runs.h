/* A loop for kernels that are too long to compile twice. */
#ifndef M4X_SRC_MEMORY_RUNS_H
#define M4X_SRC_MEMORY_RUNS_H

#include "addresses.h"
#include "memory.h"

/* How many of `count` items are in the run of at most `step` that starts at `first`. Unlike
 * IN_BLOCKS, a loop over runs holds one copy of its body. */
M4X_FORCE_INLINE size_t run_length(size_t step, size_t first, size_t count) {
    const size_t left = count - first; /* each mask that follows from it would get a counter */
    return M4X_LIKELY(left >= step) ? step : M4X_GROUPS == 4 ? unhoisted(left) % step : left;
}

/* run_length() for a count from worth_runs(). Where that leaves only whole runs, it is a constant.
 */
M4X_FORCE_INLINE size_t lanes_in_run(size_t first, size_t count, size_t few) {
    return few + 1 >= M4X_LANES ? (size_t)M4X_LANES : run_length(M4X_LANES, first, count);
}

#endif
