/* Products and transforms for mat4.h. The array kernels share the register-level helpers. */
#ifndef M4X_INLINE_MAT4_H
#define M4X_INLINE_MAT4_H

#include "../detail/columns.h"
#include "../detail/passing.h"
#include "../mat4.h"

/* What a projection divides by in place of zero: 2^-64. */
#define M4X_SMALLEST_W 5.42101086e-20f

/* Array kernels care for throughput, and single values for latency too. */
#ifndef M4X_FOR_THROUGHPUT
#define M4X_FOR_THROUGHPUT 0
#endif

/* a[0] * x + a[1] * y + a[2] * z + rest, summed in pairs for latency. */
M4X_FORCE_INLINE m4x_f4 m4x_f4_combine(const m4x_f4 *a, m4x_f4 x, m4x_f4 y, m4x_f4 z, m4x_f4 rest) {
    return m4x_f4_add(m4x_f4_madd(a[1], y, m4x_f4_mul(a[0], x)), m4x_f4_madd(a[2], z, rest));
}

/* The same, but that a chain of fused operations saves an instruction. */
M4X_FORCE_INLINE m4x_fw m4x_fw_combine(const m4x_fw *a, m4x_fw x, m4x_fw y, m4x_fw z, m4x_fw rest) {
#if M4X_FUSED && M4X_FOR_THROUGHPUT
    return m4x_fw_madd(a[2], z, m4x_fw_madd(a[1], y, m4x_fw_madd(a[0], x, rest)));
#else
    return m4x_fw_add(m4x_fw_madd(a[1], y, m4x_fw_mul(a[0], x)), m4x_fw_madd(a[2], z, rest));
#endif
}

M4X_FORCE_INLINE void m4x_f4_load_columns(m4x_f4 *columns, const m4x_mat4 *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        columns[i] = m4x_f4_load_passed(m->m + 4 * i);
    }
}

/* A single value may go on to a product, whose wide loads would stall after narrow stores.
 * Clang joins the columns itself where that is so. */
M4X_FORCE_INLINE void m4x_f4_store_columns(m4x_mat4 *m, const m4x_f4 *columns) {
#if M4X_FOR_THROUGHPUT || defined(__clang__)
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        m4x_f4_store(m->m + 4 * i, columns[i]);
    }
#else
    M4X_UNROLL
    for (size_t i = 0; i < 4; i += M4X_GROUPS) {
        m4x_fw_store(m->m + 4 * i, m4x_fw_join(columns + i));
    }
#endif
}

M4X_FORCE_INLINE m4x_vec3 m4x_f4_to_vec3(m4x_f4 a) {
    float lanes[4];
    m4x_f4_store(lanes, a);
    const m4x_vec3 result = {lanes[0], lanes[1], lanes[2]};
    return result;
}

M4X_FORCE_INLINE m4x_vec4 m4x_f4_to_vec4(m4x_f4 a) {
    /* Given a copy of one struct to another, GCC 12 for ARMv7 loads the result before storing it.
     */
#if M4X_ISA == M4X_ISA_SCALAR
    const m4x_vec4 result = {a.lane[0], a.lane[1], a.lane[2], a.lane[3]};
#elif M4X_PASSES_PAIRS
    const m4x_vec4 result = m4x_f4_to_pairs(a).vec4;
#else
    m4x_vec4 result;
    M4X_MEMCPY(&result, &a, sizeof result);
#endif
    return result;
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_from_vec4(m4x_vec4 v) {
#if M4X_GNU && !defined(__clang__) && M4X_ISA < M4X_ISA_AVX && !defined(M4X_BUILDING)
    /* GCC would store {x, y, z, 1} in pieces, and stall to load it. */
    if (__builtin_constant_p(v.w)) {
        return m4x_f4_set(v.x, v.y, v.z, v.w);
    }
#endif
    return m4x_f4_from_argument(&v);
}

/* Each column of `m` in every group of its own register. */
M4X_FORCE_INLINE void m4x_fw_broadcast_columns(m4x_fw *columns, const m4x_mat4 *m) {
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        columns[i] = m4x_fw_broadcast(m->m + 4 * i);
    }
}

M4X_FORCE_INLINE void m4x_fw_load_mat4(m4x_fw *registers, const m4x_mat4 *m) {
#if M4X_GROUPS == 1
    m4x_f4_load_columns(registers, m);
#else
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        registers[i] = m4x_fw_load(m->m + i * M4X_LANES);
    }
#endif
}

M4X_FORCE_INLINE void m4x_fw_store_mat4(m4x_mat4 *m, const m4x_fw *registers) {
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        m4x_fw_store(m->m + i * M4X_LANES, registers[i]);
    }
}

/* A matrix, as broadcast columns, times the vector in each group of `v`. */
M4X_FORCE_INLINE m4x_fw m4x_fw_transform(const m4x_fw *columns, m4x_fw v) {
    return m4x_fw_combine(columns, M4X_FW_LANE(v, 0), M4X_FW_LANE(v, 1), M4X_FW_LANE(v, 2),
                          m4x_fw_mul(columns[3], M4X_FW_LANE(v, 3)));
}

/* The same for the left side of a product. A single value may be in registers already, and a
 * broadcast from memory would wait for its store. */
M4X_FORCE_INLINE void m4x_fw_left_columns(m4x_fw *columns, const m4x_mat4 *m) {
#if M4X_FOR_THROUGHPUT
    m4x_fw_broadcast_columns(columns, m);
#else
    m4x_fw registers[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(registers, m);
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        m4x_fw_broadcast_groups(columns + i * M4X_GROUPS, registers[i]);
    }
#endif
}

/* *out = a * b, where `a` is broadcast columns. All loads come before all stores, so that a
 * compiler can interleave the columns for a CPU that does not reorder them itself. */
M4X_FORCE_INLINE void m4x_fw_store_product(m4x_mat4 *out, const m4x_fw *a, const m4x_fw *b) {
    m4x_fw product[M4X_MAT4_REGISTERS];
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        product[i] = m4x_fw_transform(a, b[i]);
    }
    m4x_fw_store_mat4(out, product);
}

/* *out = *a * b, where `b` is loaded already. `out` may be `a`. */
M4X_FORCE_INLINE void m4x_fw_mul_mat4(m4x_mat4 *out, const m4x_mat4 *a, const m4x_fw *b) {
    m4x_fw columns[4];
    m4x_fw_left_columns(columns, a);
    m4x_fw_store_product(out, columns, b);
}

/* *out = *a * transpose(*b). `out` may be either. */
M4X_FORCE_INLINE void m4x_fw_mul_transposed_mat4(m4x_mat4 *out, const m4x_mat4 *a,
                                                 const m4x_mat4 *b) {
    m4x_fw right[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(right, b);
#if M4X_GROUPS == 1 /* each entry of `b` gets a splat of its own anyway */
    m4x_fw columns[4];
    m4x_fw_left_columns(columns, a);
#define M4X_TIMES_ROW(i)                                                        \
    m4x_fw_combine(columns, M4X_FW_LANE(right[0], i), M4X_FW_LANE(right[1], i), \
                   M4X_FW_LANE(right[2], i), m4x_fw_mul(columns[3], M4X_FW_LANE(right[3], i)))
    const m4x_fw product[4] = {M4X_TIMES_ROW(0), M4X_TIMES_ROW(1), M4X_TIMES_ROW(2),
                               M4X_TIMES_ROW(3)};
#undef M4X_TIMES_ROW
    m4x_fw_store_mat4(out, product);
#else
    m4x_fw_transpose_mat4(right);
    m4x_fw_mul_mat4(out, a, right);
#endif
}

M4X_FORCE_INLINE m4x_f4 m4x_f4_transform_point(const m4x_mat4 *m, m4x_vec3 p) {
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, m);
    return m4x_f4_combine(columns, m4x_f4_splat(p.x), m4x_f4_splat(p.y), m4x_f4_splat(p.z),
                          columns[3]);
}

M4X_INLINE m4x_mat4 m4x_mat4_identity(void) {
    const m4x_mat4 identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    return identity;
}

M4X_INLINE m4x_mat4 m4x_mat4_mul(m4x_mat4 a, m4x_mat4 b) {
    m4x_mat4 result;
    m4x_fw right[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(right, &b);
    m4x_fw_mul_mat4(&result, &a, right);
    return result;
}

M4X_INLINE m4x_mat4 m4x_mat4_transpose(m4x_mat4 m) {
    m4x_mat4 result;
    m4x_fw registers[M4X_MAT4_REGISTERS];
    m4x_fw_load_mat4(registers, &m);
    m4x_fw_transpose_mat4(registers);
    m4x_fw_store_mat4(&result, registers);
    return result;
}

M4X_INLINE m4x_mat4 m4x_mat4_mul_transposed(m4x_mat4 a, m4x_mat4 b) {
    m4x_mat4 result;
    m4x_fw_mul_transposed_mat4(&result, &a, &b);
    return result;
}

M4X_INLINE m4x_vec4 m4x_mat4_transform(m4x_mat4 m, m4x_vec4 v) {
    const m4x_f4 a = m4x_f4_from_vec4(v);
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &m);
    return m4x_f4_to_vec4(m4x_f4_combine(columns, M4X_F4_LANE(a, 0), M4X_F4_LANE(a, 1),
                                         M4X_F4_LANE(a, 2),
                                         m4x_f4_mul(columns[3], M4X_F4_LANE(a, 3))));
}

M4X_INLINE m4x_vec3 m4x_mat4_transform_point(m4x_mat4 m, m4x_vec3 p) {
    return m4x_f4_to_vec3(m4x_f4_transform_point(&m, p));
}

M4X_INLINE m4x_vec3 m4x_mat4_transform_direction(m4x_mat4 m, m4x_vec3 d) {
    m4x_f4 columns[4];
    m4x_f4_load_columns(columns, &m);
    const m4x_f4 xy =
        m4x_f4_madd(columns[1], m4x_f4_splat(d.y), m4x_f4_mul(columns[0], m4x_f4_splat(d.x)));
    return m4x_f4_to_vec3(m4x_f4_madd(columns[2], m4x_f4_splat(d.z), xy));
}

M4X_INLINE m4x_vec3 m4x_mat4_project_point(m4x_mat4 m, m4x_vec3 p) {
    const m4x_f4 clip = m4x_f4_transform_point(&m, p);
    const m4x_f4 w = M4X_F4_LANE(clip, 3);
    const m4x_m4 is_zero = m4x_f4_equal(w, m4x_f4_splat(0.0f));
    return m4x_f4_to_vec3(
        m4x_f4_div(clip, m4x_f4_select(is_zero, m4x_f4_splat(M4X_SMALLEST_W), w)));
}

#endif
