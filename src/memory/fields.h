/* One item per lane without masks: each group transposes four items of its own. See memory.h. */
#ifndef M4X_SRC_MEMORY_FIELDS_H
#define M4X_SRC_MEMORY_FIELDS_H

#include "groups.h"
#include "prefetch.h"
#include "transpose.h"

#ifdef M4X_FOR_SIZE
enum { FEW_ITEMS = 0 }; /* one text for each kernel */
#else
enum { FEW_ITEMS = M4X_LANES - 1 };
#endif

#if M4X_ISA == M4X_ISA_NEON

M4X_FORCE_INLINE void load_xyz(m4x_fw *xyz, const float *p) {
    const float32x4x3_t loaded = vld3q_f32(p);
    xyz[0] = loaded.val[0];
    xyz[1] = loaded.val[1];
    xyz[2] = loaded.val[2];
}

M4X_FORCE_INLINE void store_xyz(float *p, const m4x_fw *xyz) {
#if defined(__AARCH64EL__) && !defined(__clang__)
    /* GCC 12 would copy each result into a neighbouring register first. */
    register m4x_f4 x __asm__("v4") = xyz[0], y __asm__("v5") = xyz[1], z __asm__("v6") = xyz[2];
    __asm__("st3 {v4.4s-v6.4s}, %0" : "=Q"(*(float(*)[12])p) : "w"(x), "w"(y), "w"(z));
#else
    const float32x4x3_t stored = {{xyz[0], xyz[1], xyz[2]}};
    vst3q_f32(p, stored);
#endif
}

#else

M4X_FORCE_INLINE void load_xyz(m4x_fw *xyz, const float *p) {
    const m4x_fw x0y0z0x1 = load_groups(p, 12, 4, M4X_GROUPS);
    const m4x_fw y1z1x2y2 = load_groups(p + 4, 12, 4, M4X_GROUPS);
    const m4x_fw z2x3y3z3 = load_groups(p + 8, 12, 4, M4X_GROUPS);
    const m4x_fw y0z0y1z1 = M4X_FW_SHUFFLE(x0y0z0x1, y1z1x2y2, 1, 2, 0, 1);
    const m4x_fw x2y2x3y3 = M4X_FW_SHUFFLE(y1z1x2y2, z2x3y3z3, 2, 3, 1, 2);
    xyz[0] = M4X_FW_SHUFFLE(x0y0z0x1, x2y2x3y3, 0, 3, 0, 2);
    xyz[1] = M4X_FW_SHUFFLE(y0z0y1z1, x2y2x3y3, 0, 2, 1, 3);
    xyz[2] = M4X_FW_SHUFFLE(y0z0y1z1, z2x3y3z3, 1, 3, 0, 3);
}

M4X_FORCE_INLINE void store_xyz(float *p, const m4x_fw *xyz) {
    const m4x_fw x0x2y0y2 = M4X_FW_SHUFFLE(xyz[0], xyz[1], 0, 2, 0, 2);
    const m4x_fw y1y3z1z3 = M4X_FW_SHUFFLE(xyz[1], xyz[2], 1, 3, 1, 3);
    const m4x_fw z0z2x1x3 = M4X_FW_SHUFFLE(xyz[2], xyz[0], 0, 2, 1, 3);
    store_groups(p, 12, 4, M4X_GROUPS, M4X_FW_SHUFFLE(x0x2y0y2, z0z2x1x3, 0, 2, 0, 2));
    store_groups(p + 4, 12, 4, M4X_GROUPS, M4X_FW_SHUFFLE(y1y3z1z3, x0x2y0y2, 0, 2, 1, 3));
    store_groups(p + 8, 12, 4, M4X_GROUPS, M4X_FW_SHUFFLE(z0z2x1x3, y1y3z1z3, 1, 3, 1, 3));
}

#endif

/* Items go four floats at a time, and the last four may overlap those before. */
M4X_FORCE_INLINE size_t quad_start(size_t offset, size_t width) {
    return offset + 4 <= width ? offset : width - 4;
}

M4X_FORCE_INLINE void load_fields(m4x_fw *fields, const float *p, size_t width, size_t count) {
    float padded[M4X_LANES * MAX_WIDTH];
    if (count < M4X_LANES) {
        M4X_UNROLL
        for (size_t i = 0; i < width; i++) {
            m4x_fw_store(padded + i * M4X_LANES, m4x_fw_splat(0.0f));
        }
        M4X_NO_UNROLL
        for (size_t i = 0; i < count; i++) {
            M4X_MEMCPY(padded + i * width, p + i * width, width * sizeof(float));
        }
        p = padded;
    } else if (width > 4) {
        M4X_UNROLL
        for (size_t i = 0; i < width * M4X_LANES; i += FLOATS_PER_LINE) {
            prefetch_ahead(p + i);
        }
    }
    if (width == 1) {
        fields[0] = m4x_fw_load(p);
    } else if (width == 3) {
        load_xyz(fields, p);
    } else if (width == 4 && LOADS_TRANSPOSED) {
        load_transposed(fields, p);
    } else {
        M4X_UNROLL
        for (size_t offset = 0; offset < width; offset += 4) {
            const size_t start = quad_start(offset, width);
            m4x_fw items[4];
            M4X_UNROLL
            for (size_t i = 0; i < 4; i++) {
                items[i] = load_groups(p + i * width + start, 4 * width, 4, M4X_GROUPS);
            }
            transpose_in_groups(fields + start, items);
        }
    }
}

M4X_FORCE_INLINE void store_fields(float *p, const m4x_fw *fields, size_t width, size_t count) {
    float padded[M4X_LANES * MAX_WIDTH];
    float *const whole = count < M4X_LANES ? padded : p;
    if (width == 1) {
        m4x_fw_store(whole, fields[0]);
    } else if (width == 3) {
        store_xyz(whole, fields);
    } else {
        M4X_UNROLL
        for (size_t offset = 0; offset < width; offset += 4) {
            const size_t start = quad_start(offset, width);
            m4x_fw items[4];
            transpose_in_groups(items, fields + start);
            M4X_UNROLL
            for (size_t i = 0; i < 4; i++) {
                store_groups(whole + i * width + start, 4 * width, 4, M4X_GROUPS, items[i]);
            }
        }
    }
    if (count < M4X_LANES) {
        M4X_NO_UNROLL
        for (size_t i = 0; i < count; i++) {
            M4X_MEMCPY(p + i * width, padded + i * width, width * sizeof(float));
        }
    }
}

/* The results are fields, so all three have the same operands. */
M4X_FORCE_INLINE void load_operands(m4x_fw *operands, const float *p, size_t count) {
    load_fields(operands, p, 3, count);
    M4X_UNROLL
    for (size_t i = 3; i < 9; i++) {
        operands[i] = operands[i % 3];
    }
}

M4X_FORCE_INLINE m4x_fw for_results(const float *column, size_t part) {
    return m4x_fw_splat(column[part]);
}

M4X_FORCE_INLINE void store_results(float *p, const m4x_fw *results, size_t count) {
    store_fields(p, results, 3, count);
}

#endif
