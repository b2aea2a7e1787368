/* Moving items with AVX-512's masks and two-source permutes. See memory.h. */
#ifndef M4X_SRC_MEMORY_AVX512_H
#define M4X_SRC_MEMORY_AVX512_H

#include "transpose.h"

enum { FEW_ITEMS = 3 };

/* The lanes of register `index` that hold some of the first `floats` floats. */
M4X_FORCE_INLINE m4x_mw lanes_within(size_t floats, size_t index) {
    const size_t left = floats - index * M4X_LANES;
    return (m4x_mw)(left >= M4X_LANES ? 0xFFFFu : (1u << left) - 1);
}

M4X_FORCE_INLINE m4x_f4 load_item(const float *p, size_t width) {
    return width == 3 ? _mm_maskz_loadu_ps(7, p) : m4x_f4_load(p);
}

M4X_FORCE_INLINE void store_item(float *p, size_t width, m4x_f4 v) {
    if (width == 3) {
#if M4X_GNU /* GCC would merge this with the extract before it, and that faults on masked bytes */
        __asm__("" : "+v"(v));
#endif
        _mm_mask_storeu_ps(p, 7, v);
    } else {
        m4x_f4_store(p, v);
    }
}

M4X_FORCE_INLINE m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count) {
    if (width == 4 && stride == 4 && count == 4) {
        return m4x_fw_load(p);
    }
    const m4x_f4 first = load_item(p, width);
    m4x_fw v = count == 4 ? _mm512_castps128_ps512(first) : _mm512_broadcast_f32x4(first);
    if (count > 1) {
        v = _mm512_insertf32x4(v, load_item(p + stride, width), 1);
    }
    if (count > 2) {
        v = _mm512_insertf32x4(v, load_item(p + 2 * stride, width), 2);
    }
    if (count > 3) {
        v = _mm512_insertf32x4(v, load_item(p + 3 * stride, width), 3);
    }
    return v;
}

M4X_FORCE_INLINE void store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v) {
    if (width == 4 && stride == 4 && count == 4) {
        m4x_fw_store(p, v);
        return;
    }
    store_item(p, width, _mm512_castps512_ps128(v));
    if (count > 1) {
        store_item(p + stride, width, _mm512_extractf32x4_ps(v, 1));
    }
    if (count > 2) {
        store_item(p + 2 * stride, width, _mm512_extractf32x4_ps(v, 2));
    }
    if (count > 3) {
        store_item(p + 3 * stride, width, _mm512_extractf32x4_ps(v, 3));
    }
}

/* Lane i is element `index(i)` of the 32 in `a` and `b`. */
#define PERMUTE(a, b, index, k)                                                                    \
    _mm512_permutex2var_ps(a,                                                                      \
                           _mm512_setr_epi32(index(0, k), index(1, k), index(2, k), index(3, k),   \
                                             index(4, k), index(5, k), index(6, k), index(7, k),   \
                                             index(8, k), index(9, k), index(10, k), index(11, k), \
                                             index(12, k), index(13, k), index(14, k),             \
                                             index(15, k)),                                        \
                           b)

#define ZIP(i, half) ((i) / 2 + 8 * (half) + 16 * ((i) % 2))
#define UNZIP(i, odd) (2 * (i) + (odd))

/* Zipping the two halves of a sequence doubles each position, modulo its length less one. Four
 * rounds multiply by 16, which is where a float goes when 16 items become fields. */
M4X_FORCE_INLINE void items_to_fields(m4x_fw *v, size_t width) {
    M4X_UNROLL
    for (size_t round = 0; round < 4; round++) {
        m4x_fw zipped[MAX_WIDTH];
        M4X_UNROLL
        for (size_t i = 0; i < width / 2; i++) {
            zipped[2 * i] = PERMUTE(v[i], v[i + width / 2], ZIP, 0);
            zipped[2 * i + 1] = PERMUTE(v[i], v[i + width / 2], ZIP, 1);
        }
        M4X_UNROLL
        for (size_t i = 0; i < width; i++) {
            v[i] = zipped[i];
        }
    }
}

M4X_FORCE_INLINE void fields_to_items(m4x_fw *v, size_t width) {
    M4X_UNROLL
    for (size_t round = 0; round < 4; round++) {
        m4x_fw unzipped[MAX_WIDTH];
        M4X_UNROLL
        for (size_t i = 0; i < width / 2; i++) {
            unzipped[i] = PERMUTE(v[2 * i], v[2 * i + 1], UNZIP, 0);
            unzipped[i + width / 2] = PERMUTE(v[2 * i], v[2 * i + 1], UNZIP, 1);
        }
        M4X_UNROLL
        for (size_t i = 0; i < width; i++) {
            v[i] = unzipped[i];
        }
    }
}

/* With three floats to an item, each result takes from two registers and then from the third. */
#define FIELD_FROM_TWO(i, field) ((3 * (i) + (field)) % 32)
#define FIELD_FROM_THIRD(i, field) (3 * (i) + (field) < 32 ? (i) : 3 * (i) + (field) - 16)
#define ITEMS_FROM_XY(i, part) (((i) + 16 * (part)) / 3 + 16 * (((i) + (part)) % 3 == 1))
#define ITEMS_FROM_Z(i, part) (((i) + (part)) % 3 < 2 ? (i) : ((i) + 16 * (part)) / 3 + 16)

M4X_FORCE_INLINE void items_to_xyz(m4x_fw *v) {
    const m4x_fw a = v[0], b = v[1], c = v[2];
    v[0] = PERMUTE(PERMUTE(a, b, FIELD_FROM_TWO, 0), c, FIELD_FROM_THIRD, 0);
    v[1] = PERMUTE(PERMUTE(a, b, FIELD_FROM_TWO, 1), c, FIELD_FROM_THIRD, 1);
    v[2] = PERMUTE(PERMUTE(a, b, FIELD_FROM_TWO, 2), c, FIELD_FROM_THIRD, 2);
}

M4X_FORCE_INLINE void xyz_to_items(m4x_fw *v) {
    const m4x_fw x = v[0], y = v[1], z = v[2];
    v[0] = PERMUTE(PERMUTE(x, y, ITEMS_FROM_XY, 0), z, ITEMS_FROM_Z, 0);
    v[1] = PERMUTE(PERMUTE(x, y, ITEMS_FROM_XY, 1), z, ITEMS_FROM_Z, 1);
    v[2] = PERMUTE(PERMUTE(x, y, ITEMS_FROM_XY, 2), z, ITEMS_FROM_Z, 2);
}

M4X_FORCE_INLINE void load_fields(m4x_fw *fields, const float *p, size_t width, size_t count) {
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        if (count == M4X_LANES) {
            fields[i] = m4x_fw_load(p + i * M4X_LANES);
        } else if (i * M4X_LANES < width * count) {
            fields[i] = _mm512_maskz_loadu_ps(lanes_within(width * count, i), p + i * M4X_LANES);
        } else {
            fields[i] = m4x_fw_splat(0.0f);
        }
    }
    if (width == 3) {
        items_to_xyz(fields);
    } else if (width > 1) {
        items_to_fields(fields, width);
    }
}

M4X_FORCE_INLINE void store_fields(float *p, const m4x_fw *fields, size_t width, size_t count) {
    m4x_fw items[MAX_WIDTH];
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        items[i] = fields[i];
    }
    if (width == 3) {
        xyz_to_items(items);
    } else if (width > 1) {
        fields_to_items(items, width);
    }
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        if (count == M4X_LANES) {
            m4x_fw_store(p + i * M4X_LANES, items[i]);
        } else if (i * M4X_LANES < width * count) {
            _mm512_mask_storeu_ps(p + i * M4X_LANES, lanes_within(width * count, i), items[i]);
        }
    }
}

#endif
