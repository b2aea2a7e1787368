/* Vertex attributes of 3 or 4 floats, one vertex per lane, at any stride in bytes. */
#ifndef M4X_SRC_MEMORY_VERTICES_H
#define M4X_SRC_MEMORY_VERTICES_H

#include "addresses.h"
#include "memory.h"
#include "transpose.h"

M4X_FORCE_INLINE void load_vertices(m4x_fw *fields, const void *data, size_t stride, size_t width) {
    const float *const p = data;
    if (stride == width * sizeof(float)) {
        load_fields(fields, p, width, M4X_LANES);
        return;
    }
    const size_t step = unhoisted(stride) / sizeof(float);
    m4x_fw items[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        items[i] = load_groups(p + i * step, 4 * step, width, M4X_GROUPS);
    }
    transpose_in_groups(items, items);
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        fields[i] = items[i];
    }
}

M4X_FORCE_INLINE void store_vertices(void *data, size_t stride, const m4x_fw *fields,
                                     size_t width) {
    float *const p = data;
    if (stride == width * sizeof(float)) {
        store_fields(p, fields, width, M4X_LANES);
        return;
    }
    const size_t step = unhoisted(stride) / sizeof(float);
    m4x_fw items[4] = {fields[0], fields[1], fields[2], fields[width - 1]};
    transpose_in_groups(items, items);
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        store_groups(p + i * step, 4 * step, width, M4X_GROUPS, items[i]);
    }
}

#endif
