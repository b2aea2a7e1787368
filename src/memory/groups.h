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

M4X_FORCE_INLINE m4x_f4 group_of(m4x_fw v, size_t group) {
    return group == 0 ? _mm256_castps256_ps128(v) : _mm256_extractf128_ps(v, 1);
}

M4X_FORCE_INLINE m4x_fw with_group(m4x_fw v, size_t group, m4x_f4 item) {
    return group == 0 ? _mm256_insertf128_ps(v, item, 0) : _mm256_insertf128_ps(v, item, 1);
}

M4X_FORCE_INLINE m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count) {
    if (width == 4 && !M4X_LIKELY(stride != 4) && count == 2) {
        return m4x_fw_load(p);
    }
    const m4x_f4 second = load_item(count == 2 ? p + stride : p, width);
    return _mm256_insertf128_ps(_mm256_castps128_ps256(load_item(p, width)), second, 1);
}

M4X_FORCE_INLINE void store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v) {
    if (width == 4 && !M4X_LIKELY(stride != 4) && count == 2) {
        m4x_fw_store(p, v);
        return;
    }
    store_item(p, width, group_of(v, 0));
    if (count == 2) {
        store_item(p + stride, width, group_of(v, 1));
    }
}

M4X_FORCE_INLINE m4x_fw splat_pair(const float *p) {
    double pair;
    M4X_MEMCPY(&pair, p, sizeof pair);
    return _mm256_castpd_ps(_mm256_set1_pd(pair));
}

M4X_FORCE_INLINE void load_splats(m4x_fw *xyz, const float *p, size_t stride, size_t count) {
    const float *const second = count == 2 ? p + stride : p;
    const m4x_fw xy = _mm256_blend_ps(splat_pair(p), splat_pair(second), 0xF0);
    xyz[0] = M4X_FW_LANE(xy, 0), xyz[1] = M4X_FW_LANE(xy, 1);
    xyz[2] = _mm256_blend_ps(m4x_fw_splat(p[2]), m4x_fw_splat(second[2]), 0xF0);
}

#else

#define group_of(v, group) (v)
#define with_group(v, group, item) (item)

M4X_FORCE_INLINE void load_splats(m4x_fw *xyz, const float *p, size_t stride, size_t count) {
    (void)stride, (void)count;
    const m4x_f4 xy = m4x_f4_load2(p);
    xyz[0] = M4X_F4_LANE(xy, 0), xyz[1] = M4X_F4_LANE(xy, 1), xyz[2] = m4x_f4_splat(p[2]);
}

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
