/* Loading items that lie anywhere, as an index list names them. */
#ifndef M4X_SRC_MEMORY_GATHER_H
#define M4X_SRC_MEMORY_GATHER_H

#include <mat4x/detail/simd.h>

/* Items of `width` floats. The i-th is number indices[i], or number i if `indices` is null. */
typedef struct item_list {
    const float *items;
    size_t width;
    const uint32_t *indices;
} item_list;

/* `count` is a constant, so that a batch of items shares one branch. */
M4X_FORCE_INLINE void find_items(const float **found, item_list list, size_t first, size_t count) {
    if (list.indices) {
        M4X_UNROLL
        for (size_t i = 0; i < count; i++) {
            found[i] = list.items + list.width * list.indices[first + i];
        }
    } else {
        M4X_UNROLL
        for (size_t i = 0; i < count; i++) {
            found[i] = list.items + list.width * (first + i);
        }
    }
}

/* Group g holds the four floats at `items[g] + offset`. */
M4X_FORCE_INLINE m4x_fw gather_groups(const float *const *items, size_t offset) {
    const m4x_f4 first = m4x_f4_load(items[0] + offset);
#if M4X_GROUPS == 4
    m4x_fw v = _mm512_insertf32x4(_mm512_castps128_ps512(first), m4x_f4_load(items[1] + offset), 1);
    v = _mm512_insertf32x4(v, m4x_f4_load(items[2] + offset), 2);
    return _mm512_insertf32x4(v, m4x_f4_load(items[3] + offset), 3);
#elif M4X_GROUPS == 2
    return _mm256_insertf128_ps(_mm256_castps128_ps256(first), m4x_f4_load(items[1] + offset), 1);
#else
    return first;
#endif
}

#endif
