/* Moving items with AVX-512's masks and two-source permutes. See memory.h. */
#ifndef M4X_SRC_MEMORY_AVX512_H
#define M4X_SRC_MEMORY_AVX512_H

#include "addresses.h"
#include "prefetch.h"
#include "transpose.h"

enum { FEW_ITEMS = 3 };

/* The lanes of register `index` that hold some of the first `floats` floats. */
M4X_FORCE_INLINE m4x_mw lanes_within(size_t floats, size_t index) {
    const size_t left = floats - index * M4X_LANES;
    return (m4x_mw)(left >= M4X_LANES ? 0xFFFFu : (1u << left) - 1);
}

/* Not a masked load: on Zen 5 those halve the speed of a stream that is not in cache. */
M4X_FORCE_INLINE m4x_f4 load_item(const float *p, size_t width) {
    return width == 3 ? m4x_f4_load3(p) : m4x_f4_load(p);
}

M4X_FORCE_INLINE void store_item(float *p, size_t width, m4x_f4 v) {
    if (width == 3) {
#if M4X_GNU /* GCC would merge this with the extract before it, and that faults on masked bytes */
        __asm__("" : "+v"(v));
#endif
        prefetch_ahead(p);
        _mm_mask_storeu_ps(p, 7, v);
    } else {
        m4x_f4_store(p, v);
    }
}

M4X_FORCE_INLINE m4x_f4 group_of(m4x_fw v, size_t group) {
    return group == 0   ? _mm512_castps512_ps128(v)
           : group == 1 ? _mm512_extractf32x4_ps(v, 1)
           : group == 2 ? _mm512_extractf32x4_ps(v, 2)
                        : _mm512_extractf32x4_ps(v, 3);
}

M4X_FORCE_INLINE m4x_fw with_group(m4x_fw v, size_t group, m4x_f4 item) {
    return group == 0   ? _mm512_insertf32x4(v, item, 0)
           : group == 1 ? _mm512_insertf32x4(v, item, 1)
           : group == 2 ? _mm512_insertf32x4(v, item, 2)
                        : _mm512_insertf32x4(v, item, 3);
}

M4X_FORCE_INLINE m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count) {
    if (width == 4 && !M4X_LIKELY(stride != 4) && count == 4) {
        return m4x_fw_load(p);
    }
    const m4x_f4 first = load_item(p, width);
    m4x_fw v = count == 4 ? _mm512_castps128_ps512(first) : _mm512_broadcast_f32x4(first);
    M4X_UNROLL
    for (size_t i = 1; i < 4; i++) {
        v = i < count ? with_group(v, i, load_item(p + i * stride, width)) : v;
    }
    return v;
}

M4X_FORCE_INLINE m4x_fw splat_pair(const float *p) {
    double pair;
    M4X_MEMCPY(&pair, p, sizeof pair);
    return _mm512_castpd_ps(_mm512_set1_pd(pair));
}

M4X_FORCE_INLINE void load_splats(m4x_fw *xyz, const float *p, size_t stride, size_t count) {
    m4x_fw xy = splat_pair(p), z = m4x_fw_splat(p[2]);
    M4X_UNROLL
    for (size_t i = 1; i < count; i++) {
        const m4x_mw group = (m4x_mw)(0xF << 4 * i);
        xy = _mm512_mask_mov_ps(xy, group, splat_pair(p + i * stride));
        z = _mm512_mask_mov_ps(z, group, m4x_fw_splat(p[i * stride + 2]));
    }
    xyz[0] = M4X_FW_LANE(xy, 0), xyz[1] = M4X_FW_LANE(xy, 1), xyz[2] = z;
}

M4X_FORCE_INLINE void store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v) {
    if (width == 4 && !M4X_LIKELY(stride != 4) && count == 4) {
        m4x_fw_store(p, v);
        return;
    }
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        if (i == 0 || i < count) {
            store_item(p + i * stride, width, group_of(v, i));
        }
    }
}

/* Lane i holds `index(i, k)`. */
#define INDICES(index, k)                                                                   \
    _mm512_setr_epi32(index(0, k), index(1, k), index(2, k), index(3, k), index(4, k),      \
                      index(5, k), index(6, k), index(7, k), index(8, k), index(9, k),      \
                      index(10, k), index(11, k), index(12, k), index(13, k), index(14, k), \
                      index(15, k))

/* Shuffles with two sources and a constant run faster than permutes with three sources. */
#define GROUPS(a, b, i, j, k, l) _mm512_shuffle_f32x4(a, b, M4X_SHUFFLE_CODE(i, j, k, l))

/* The i-th and the j-th half register of `v`. */
M4X_FORCE_INLINE m4x_fw join_halves(const m4x_fw *v, size_t i, size_t j) {
    const m4x_fw a = v[i / 2], b = v[j / 2];
    if (i % 2 == 0) {
        return j % 2 == 0 ? GROUPS(a, b, 0, 1, 0, 1) : GROUPS(a, b, 0, 1, 2, 3);
    }
    return j % 2 == 0 ? GROUPS(a, b, 2, 3, 0, 1) : GROUPS(a, b, 2, 3, 2, 3);
}

/* Zipping the two halves of a sequence doubles each position, modulo its length less one, so two
 * rounds transpose four items of any even width. */
M4X_FORCE_INLINE void zip_in_groups(m4x_fw *out, const m4x_fw *in, size_t width) {
    M4X_UNROLL
    for (size_t i = 0; i < width / 2; i++) {
        out[2 * i] = m4x_fw_zip_low(in[i], in[i + width / 2]);
        out[2 * i + 1] = m4x_fw_zip_high(in[i], in[i + width / 2]);
    }
}

/* Gives each group four items of its own: a quarter of the floats, or width / 2 halves. This does
 * the i-th of those halves. */
M4X_FORCE_INLINE void deal_to_groups(m4x_fw *own, const m4x_fw *v, size_t width, size_t i) {
    const size_t quarter = width / 2;
    const m4x_fw front = join_halves(v, i, i + quarter),
                 back = join_halves(v, i + 2 * quarter, i + 3 * quarter);
    own[2 * i] = GROUPS(front, back, 0, 2, 0, 2);
    own[2 * i + 1] = GROUPS(front, back, 1, 3, 1, 3);
}

M4X_FORCE_INLINE void items_to_fields(m4x_fw *fields, const m4x_fw *items, size_t width) {
    m4x_fw own[MAX_WIDTH], zipped[MAX_WIDTH];
    M4X_UNROLL
    for (size_t i = 0; i < width / 2; i++) {
        deal_to_groups(own, items, width, i);
    }
    zip_in_groups(zipped, own, width);
    zip_in_groups(fields, zipped, width);
}

/* The same shuffles, but the last two columns are finished first, so that arithmetic on them can
 * overlap the rest. */
M4X_FORCE_INLINE void matrices_to_fields(m4x_fw *fields, const m4x_fw *items) {
    m4x_fw own[16];
    M4X_UNROLL
    for (size_t half = 2; half-- > 0;) {
        M4X_UNROLL
        for (size_t i = half; i < 8; i += 2) {
            deal_to_groups(own, items, 16, i);
        }
        M4X_UNROLL
        for (size_t c = 2 * half; c < 2 * half + 2; c++) {
            const m4x_fw columns[4] = {own[c], own[4 + c], own[8 + c], own[12 + c]};
            transpose_in_groups(fields + 4 * c, columns);
        }
    }
}

/* Two rounds of unzipping within groups, and two of whole groups. */
M4X_FORCE_INLINE void fields_to_items(m4x_fw *v, size_t width) {
    M4X_UNROLL
    for (size_t round = 0; round < 4; round++) {
        m4x_fw unzipped[MAX_WIDTH];
        M4X_UNROLL
        for (size_t i = 0; i < width / 2; i++) {
            const m4x_fw a = v[2 * i], b = v[2 * i + 1];
            unzipped[i] = round < 2 ? M4X_FW_SHUFFLE(a, b, 0, 2, 0, 2) : GROUPS(a, b, 0, 2, 0, 2);
            unzipped[i + width / 2] =
                round < 2 ? M4X_FW_SHUFFLE(a, b, 1, 3, 1, 3) : GROUPS(a, b, 1, 3, 1, 3);
        }
        M4X_UNROLL
        for (size_t i = 0; i < width; i++) {
            v[i] = unzipped[i];
        }
    }
}

/* 16 and 3 have no common factor, so the x's of three registers lie in different lanes: two blends
 * gather them and one permute orders them. Likewise the y's and the z's. */
#define FIELD_LANE(i, field) ((3 * (i) + (field)) % 16)
#define ITEM_LANE(i, field) (11 * ((i) + 16 - (field)) % 16)

/* From a in the lanes where i % 3 is `turn`, from b in the lanes after those, and else from c. */
M4X_FORCE_INLINE m4x_fw blend_thirds(m4x_fw a, m4x_fw b, m4x_fw c, size_t turn) {
    const m4x_mw every_third[3] = {0x9249, 0x2492, 0x4924};
    return _mm512_mask_blend_ps(every_third[(turn + 2) % 3],
                                _mm512_mask_blend_ps(every_third[(turn + 1) % 3], a, b), c);
}

M4X_FORCE_INLINE void items_to_xyz(m4x_fw *v) {
    const m4x_fw a = v[0], b = v[1], c = v[2];
    v[0] = _mm512_permutexvar_ps(INDICES(FIELD_LANE, 0), blend_thirds(a, c, b, 0));
    v[1] = _mm512_permutexvar_ps(INDICES(FIELD_LANE, 1), blend_thirds(a, c, b, 1));
    v[2] = _mm512_permutexvar_ps(INDICES(FIELD_LANE, 2), blend_thirds(a, c, b, 2));
}

M4X_FORCE_INLINE void xyz_to_items(m4x_fw *v) {
    const m4x_fw x = _mm512_permutexvar_ps(INDICES(ITEM_LANE, 0), v[0]);
    const m4x_fw y = _mm512_permutexvar_ps(INDICES(ITEM_LANE, 1), v[1]);
    const m4x_fw z = _mm512_permutexvar_ps(INDICES(ITEM_LANE, 2), v[2]);
    v[0] = blend_thirds(x, y, z, 0);
    v[1] = blend_thirds(x, y, z, 2);
    v[2] = blend_thirds(x, y, z, 1);
}

/* Whether to touch register `index` of `count` items. Four registers share a branch and the
 * making of their masks, so some masks are empty. Matrices need no masks. */
M4X_FORCE_INLINE bool is_in_reach(size_t width, size_t count, size_t index) {
    return width == M4X_LANES ? index < count : index < 4 || index / 4 * 64 < width * count;
}

M4X_FORCE_INLINE m4x_mw lanes_of_items(size_t width, size_t count, size_t index) {
    const size_t first = index / 4 * 64, left = width * count - first;
    const bool fills_four = first + 64 < width * M4X_LANES && left >= 64;
    const uint64_t lanes =
        width == M4X_LANES || fills_four ? UINT64_MAX : ((uint64_t)1 << left) - 1;
    return (m4x_mw)(lanes >> index % 4 * M4X_LANES);
}

M4X_FORCE_INLINE void load_items(m4x_fw *v, const float *p, size_t width, size_t count) {
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        if (count == M4X_LANES) {
            v[i] = m4x_fw_load(p + i * M4X_LANES);
            prefetch_ahead(p + i * M4X_LANES);
            if (width <= 3) { /* GCC would load it for each use */
                M4X_HIDE(v[i]);
            }
        } else if (is_in_reach(width, count, i)) {
            v[i] = _mm512_maskz_loadu_ps(lanes_of_items(width, count, i),
                                         floats_after(p, i * M4X_LANES));
        } else {
            v[i] = m4x_fw_splat(0.0f);
        }
    }
}

M4X_FORCE_INLINE void store_items(float *p, const m4x_fw *v, size_t width, size_t count) {
    M4X_UNROLL
    for (size_t i = 0; i < width; i++) {
        if (count == M4X_LANES) {
            m4x_fw_store(p + i * M4X_LANES, v[i]);
        } else if (is_in_reach(width, count, i)) {
            _mm512_mask_storeu_ps(floats_after(p, i * M4X_LANES), lanes_of_items(width, count, i),
                                  v[i]);
        }
    }
}

M4X_FORCE_INLINE void load_fields(m4x_fw *fields, const float *p, size_t width, size_t count) {
    m4x_fw items[MAX_WIDTH];
    load_items(width <= 3 ? fields : items, p, width, count);
    if (width == 3) {
        items_to_xyz(fields);
    } else if (width == 16) {
        matrices_to_fields(fields, items);
    } else if (width > 1) {
        items_to_fields(fields, items, width);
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
    store_items(p, items, width, count);
}

/* The results are in the order of memory, which takes 13 shuffles where fields take 18. Operand k
 * starts in register k / 4, and unless k is a multiple of 4 it runs into the next. Its floats are
 * in different lanes of the two, so a blend gathers them; 1 and 3 share one, as do 5 and 7. */
#define OPERAND(i, k) (((i) + 16 * ((k) / 3)) / 3 * 3 + (k) % 3 - 16 * ((k) / 4))
#define RESULT_ROW(i, part) (((i) + (part)) % 3)

M4X_FORCE_INLINE void load_operands(m4x_fw *operands, const float *p, size_t count) {
    m4x_fw v[3];
    load_items(v, p, 3, count);
    M4X_UNROLL
    for (int k = 0; k < 9; k++) {
        const m4x_mw from_next = k % 2 ? 0x4925 : 0x2492;
        m4x_fw window =
            k % 4 == 0 ? v[k / 4] : _mm512_mask_blend_ps(from_next, v[k / 4], v[k / 4 + 1]);
#ifdef __clang__ /* which would make a slower two-source permute of both steps */
        M4X_HIDE(window);
#endif
        operands[k] = _mm512_permutexvar_ps(INDICES(OPERAND, k), window);
    }
}

M4X_FORCE_INLINE m4x_fw for_results(const float *column, size_t part) {
    return _mm512_permutevar_ps(m4x_fw_broadcast(column), INDICES(RESULT_ROW, (int)part));
}

M4X_FORCE_INLINE void store_results(float *p, const m4x_fw *results, size_t count) {
    store_items(p, results, 3, count);
}

#endif
