/* An affine transform across AFFINE_REGISTERS registers, with one row per group. What a spare group
 * holds is harmless, and is never stored. */
#ifndef M4X_SRC_MEMORY_AFFINES_H
#define M4X_SRC_MEMORY_AFFINES_H

#include "memory.h"

#include <mat4x/mat4.h>

enum { AFFINE_REGISTERS = (3 + M4X_GROUPS - 1) / M4X_GROUPS };

static const float bottom_row[4] = {0, 0, 0, 1};

#if M4X_GROUPS == 4

/* One masked load, for a transform that is in cache and was not just stored. */
M4X_FORCE_INLINE void load_cached_affine(m4x_fw *rows, const m4x_affine *a) {
    rows[0] = _mm512_maskz_loadu_ps(0x0FFF, a);
}

/* Two plain moves each. A masked store is not forwarded to a load, and on Zen 5 masks halve the
 * speed of a stream that is not in cache. */

M4X_FORCE_INLINE void load_affine(m4x_fw *rows, const m4x_affine *a) {
    rows[0] =
        _mm512_insertf32x8(m4x_fw_broadcast(a->rows[2]), _mm256_loadu_ps((const float *)a), 0);
}

M4X_FORCE_INLINE void store_affine(m4x_affine *a, const m4x_fw *rows) {
    _mm256_storeu_ps((float *)a, _mm512_castps512_ps256(rows[0]));
    m4x_f4_store(a->rows[2], _mm512_extractf32x4_ps(rows[0], 2));
}

/* May also overwrite the start of a[1]. */
M4X_FORCE_INLINE void store_affine_before_another(m4x_affine *a, const m4x_fw *rows) {
    m4x_fw_store((float *)a, rows[0]);
}

/* The same in M4X_MAT4_REGISTERS, with the bottom row. */
M4X_FORCE_INLINE void load_four_rows(m4x_fw *rows, const m4x_affine *a) {
    const m4x_fw bottom = m4x_fw_broadcast(bottom_row);
    rows[0] = _mm512_insertf32x8(_mm512_insertf32x4(bottom, m4x_f4_load(a->rows[2]), 2),
                                 _mm256_loadu_ps((const float *)a), 0);
}

/* Where in m[k] and m[k + 1] lane i of the k-th register comes from, below. */
#define PACKED_ITEM(i, k) (((i) + 16 * (k)) / 12 - (k))
#define PACKED_FLOAT(i, k) (((i) + 16 * (k)) % 12)
#define FROM_ROWS(i, k) (16 * PACKED_ITEM(i, k) + PACKED_FLOAT(i, k))
#define FROM_COLUMNS(i, k) (16 * PACKED_ITEM(i, k) + PACKED_FLOAT(i, k) / 4 + (i) % 4 * 4)

/* The first 12 floats of four matrices, or of their transposes, in three whole stores. */
M4X_FORCE_INLINE void store_four_packed(float *p, const m4x_fw *m, bool transposes) {
    M4X_UNROLL
    for (int k = 0; k < 3; k++) {
        const __m512i indices = transposes ? INDICES(FROM_COLUMNS, k) : INDICES(FROM_ROWS, k);
        m4x_fw_store(p + 16 * (ptrdiff_t)k, _mm512_permutex2var_ps(m[k], indices, m[k + 1]));
    }
}

/* M4X_GROUPS packed copies of `a`, in three registers. They begin as load_affine() would. */
M4X_FORCE_INLINE void load_repeated_affine(m4x_fw *rows, const m4x_affine *a) {
    const m4x_fw r0 = m4x_fw_broadcast(a->rows[0]), r1 = m4x_fw_broadcast(a->rows[1]),
                 r2 = m4x_fw_broadcast(a->rows[2]);
    rows[0] = _mm512_mask_blend_ps(0x0F00, _mm512_mask_blend_ps(0x00F0, r0, r1), r2);
    rows[1] = GROUPS(rows[0], rows[0], 1, 2, 0, 1);
    rows[2] = GROUPS(rows[0], rows[0], 2, 0, 1, 2);
}

/* The M4X_GROUPS transforms that `indices` names, in three registers as if they were packed. */
M4X_FORCE_INLINE void gather_affines(m4x_fw *rows, const m4x_affine *a, const uint32_t *indices) {
    const float *const p[4] = {(const float *)(a + indices[0]), (const float *)(a + indices[1]),
                               (const float *)(a + indices[2]), (const float *)(a + indices[3])};
    rows[0] = _mm512_insertf32x4(_mm512_maskz_loadu_ps(0x0FFF, p[0]), m4x_f4_load(p[1]), 3);
    rows[1] = _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu_ps(p[1] + 4)),
                                 _mm256_loadu_ps(p[2]), 1);
    rows[2] = _mm512_insertf32x8(
        _mm512_mask_broadcast_f32x4(m4x_fw_broadcast(p[2] + 8), 0x00F0, m4x_f4_load(p[3])),
        _mm256_loadu_ps(p[3] + 4), 1);
}

/* Which of the 48 floats goes to lane i of rows[k], below. */
#define OWN_ROW(i, k) (((k) / 3 * 4 + (i) / 4) / 3 * 12 + (k) % 3 * 4 + (i) % 4)

/* M4X_GROUPS packed transforms fill three registers. Each group of rows[3 * r + k] gets row k of
 * the transform that has a row in that group of register r. */
M4X_FORCE_INLINE void load_own_rows(m4x_fw *rows, const m4x_affine *a) {
    const float *const p = (const float *)a;
    const m4x_fw v[3] = {m4x_fw_load(p), m4x_fw_load(p + 16), m4x_fw_load(p + 32)};
    M4X_UNROLL
    for (int k = 0; k < 9; k++) {
        const int low = OWN_ROW(0, k) / 16, high = OWN_ROW(15, k) / 16;
        const m4x_mw from_high = (m4x_mw)(0xF << OWN_ROW(12, k) % 16);
        const m4x_fw both = low == high ? v[low] : _mm512_mask_blend_ps(from_high, v[low], v[high]);
        rows[k] = _mm512_permutexvar_ps(INDICES(OWN_ROW, k), both);
    }
}

#else

M4X_FORCE_INLINE void load_affine(m4x_fw *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row += M4X_GROUPS) {
        rows[row / M4X_GROUPS] =
            row < 2 ? m4x_fw_load((const float *)a + 4 * row) : m4x_fw_broadcast(a->rows[row]);
    }
}

M4X_FORCE_INLINE void store_affine(m4x_affine *a, const m4x_fw *rows) {
    M4X_UNROLL
    for (size_t row = 0; row < 3; row += M4X_GROUPS) {
        store_groups((float *)a + 4 * row, 4, 4, row + M4X_GROUPS <= 3 ? M4X_GROUPS : 3 - row,
                     rows[row / M4X_GROUPS]);
    }
}

M4X_FORCE_INLINE void load_four_rows(m4x_fw *rows, const m4x_affine *a) {
    load_affine(rows, a);
#if M4X_GROUPS == 2
    rows[1] = _mm256_blend_ps(rows[1], m4x_fw_broadcast(bottom_row), 0xF0);
#else
    rows[3] = m4x_fw_load(bottom_row);
#endif
}

#define load_cached_affine load_affine
#define store_affine_before_another store_affine

M4X_FORCE_INLINE void load_repeated_affine(m4x_fw *rows, const m4x_affine *a) {
    load_affine(rows, a);
#if M4X_GROUPS == 2
    rows[1] = _mm256_blend_ps(rows[1], m4x_fw_broadcast(a->rows[0]), 0xF0);
    rows[2] = m4x_fw_load((const float *)a + 4);
#endif
}

M4X_FORCE_INLINE void gather_affines(m4x_fw *rows, const m4x_affine *a, const uint32_t *indices) {
    load_affine(rows, a + indices[0]);
#if M4X_GROUPS == 2
    rows[1] = _mm256_blend_ps(rows[1], m4x_fw_broadcast(a[indices[1]].rows[0]), 0xF0);
    rows[2] = m4x_fw_load((const float *)(a + indices[1]) + 4);
#endif
}

M4X_FORCE_INLINE void load_own_rows(m4x_fw *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t k = 0; k < 3; k++) {
        rows[k] = m4x_fw_broadcast(a[0].rows[k]);
        rows[6 + k] = m4x_fw_broadcast(a[M4X_GROUPS - 1].rows[k]);
#if M4X_GROUPS == 2
        rows[3 + k] = _mm256_blend_ps(rows[k], rows[6 + k], 0xF0);
#else
        rows[3 + k] = rows[k];
#endif
    }
}

#endif

/* The first 12 or 16 floats of one matrix or a batch, each in M4X_MAT4_REGISTERS, or those of their
 * transposes. It may change `m`. */
M4X_FORCE_INLINE void store_transforms(float *p, size_t stride, m4x_fw *m, bool transposes,
                                       size_t width, size_t count) {
#if M4X_GROUPS == 4
    if (width == 12 && count == 4 && M4X_LIKELY(stride == 12)) {
        store_four_packed(p, m, transposes);
        return;
    }
#endif
    M4X_UNROLL
    for (size_t i = 0; i < count; i++, m += M4X_MAT4_REGISTERS) {
        if (transposes) {
            m4x_fw_transpose_mat4(m);
        }
        if (width == 12) {
            store_affine((m4x_affine *)(p + i * stride), m);
        } else {
            m4x_fw_store_mat4((m4x_mat4 *)(p + i * stride), m);
        }
    }
}

/* Each row of `a` in every group of its own register. */
M4X_FORCE_INLINE void broadcast_rows(m4x_fw *rows, const m4x_affine *a) {
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        rows[i] = m4x_fw_broadcast(a->rows[i]);
    }
}

#endif
