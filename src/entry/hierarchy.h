/* The kernels behind mat4x/hierarchy.h. */
#ifndef M4X_SRC_ENTRY_HIERARCHY_H
#define M4X_SRC_ENTRY_HIERARCHY_H

#include <mat4x/types.h>

/* Both take the nodes from `first` to `end - 1`, and `end` is at most INT32_MAX. */
typedef struct m4x_hierarchy_kernels {
    bool (*parents_come_first)(const int32_t *parent, size_t first, size_t end);
    void (*update)(m4x_affine *world, const m4x_affine *root, const m4x_trs *local,
                   const int32_t *parent, size_t first, size_t end);
} m4x_hierarchy_kernels;

#endif
