/* One item per group, for registers of one or two groups. See memory.h. */
#ifndef M4X_SRC_MEMORY_GROUPS_H
#define M4X_SRC_MEMORY_GROUPS_H

#include <mat4x/detail/simd.h>

M4X_FORCE_INLINE m4x_f4 load_item(const float *p, size_t width) {
    return width == 3 ? m4x_f4_load3(p) : m4x_f4_load(p);
}

M4X_FORCE_INLINE void store_item(float *p, size_t width, m4x_f4 v) {
    if (width == 3) {
        m4x_f4_store3(p, v);
    } else {
        m4x_f4_store(p, v);
    }
}

#if M4X_GROUPS == 2

M4X_FORCE_INLINE m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count) {
    if (width == 4 && stride == 4 && count == 2) {
        return m4x_fw_load(p);
    }
    const m4x_f4 second = load_item(count == 2 ? p + stride : p, width);
    return _mm256_insertf128_ps(_mm256_castps128_ps256(load_item(p, width)), second, 1);
}

M4X_FORCE_INLINE void store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v) {
    if (width == 4 && stride == 4 && count == 2) {
        m4x_fw_store(p, v);
        return;
    }
    store_item(p, width, _mm256_castps256_ps128(v));
    if (count == 2) {
        store_item(p + stride, width, _mm256_extractf128_ps(v, 1));
    }
}

#else

M4X_FORCE_INLINE m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count) {
    (void)stride, (void)count;
    return load_item(p, width);
}

M4X_FORCE_INLINE void store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v) {
    (void)stride, (void)count;
    store_item(p, width, v);
}

#endif
#endif
