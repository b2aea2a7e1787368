/** @file
 * World transforms for a skeleton or a scene graph. */
#ifndef M4X_HIERARCHY_H
#define M4X_HIERARCHY_H

#include "status.h"
#include "types.h"

M4X_BEGIN_C

/** `world[i] = world[parent[i]] * m4x_affine_from_trs(local[i])` for the nodes `first` to
 * `first + count - 1`. Parents before `first` must be finished. However the nodes are split
 * across calls, they get the same bits.
 *
 * `parent[i]` is below i, or -1 for a child of `*root`. A null `root` is the identity; otherwise it
 * is read before anything is written. The arrays must not overlap.
 *
 * Returns M4X_OK, or the cause with nothing written: M4X_ERROR_PARENT_OUT_OF_RANGE,
 * M4X_ERROR_NULL_POINTER, or M4X_ERROR_SIZE_OVERFLOW if `first + count` is above INT32_MAX or
 * beyond the address space.
 *
 * Error: each level adds that of m4x_affine_from_trs() and of m4x_affine_mul(). */
M4X_API m4x_status m4x_hierarchy_update(m4x_affine *world, const m4x_affine *root,
                                        const m4x_trs *local, const int32_t *parent, size_t first,
                                        size_t count);

M4X_END_C

#endif
