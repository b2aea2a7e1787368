/* The entry point of mat4x/hierarchy.h. */
#include "../dispatch.h"

#include "arguments.h"

#include <mat4x/affine.h>
#include <mat4x/hierarchy.h>

m4x_status m4x_hierarchy_update(m4x_affine *world, const m4x_affine *root, const m4x_trs *local,
                                const int32_t *parent, size_t first, size_t count) {
    if (count == 0) {
        return M4X_OK;
    }
    if (!world || !local || !parent) {
        return M4X_ERROR_NULL_POINTER;
    }
    const size_t end = first + count;
    if (end < first || end > INT32_MAX || !product_fits(sizeof *world, end)) {
        return M4X_ERROR_SIZE_OVERFLOW;
    }
    const m4x_hierarchy_kernels *const kernels = &active_backend()->hierarchy;
    if (!kernels->parents_come_first(parent, first, end)) {
        return M4X_ERROR_PARENT_OUT_OF_RANGE;
    }
    const m4x_affine top = root ? *root : m4x_affine_identity();
    kernels->update(world, &top, local, parent, first, end);
    return M4X_OK;
}
