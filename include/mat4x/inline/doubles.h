/* Definitions for doubles.h. The array kernels share m4x_fw_narrow_mat4. */
#ifndef M4X_INLINE_DOUBLES_H
#define M4X_INLINE_DOUBLES_H

#include "../detail/dw.h"
#include "../doubles.h"
#include "../mat4.h"

M4X_BEGIN_C
/* m4x_dmat4_inverse(), which is too large to inline. */
M4X_API bool m4x_dmat4_inverse_of(m4x_dmat4 *out, const m4x_dmat4 *m);
M4X_END_C

M4X_FORCE_INLINE m4x_d4 m4x_d4_from_dvec3(m4x_dvec3 v) {
    return m4x_d4_join(m4x_d2_set(v.x, v.y), m4x_d2_set(v.z, 0));
}

/* The first three columns of `m` times x, y and z, plus `rest`: in pairs, for latency. */
M4X_FORCE_INLINE m4x_d4 m4x_d4_combine(const m4x_dmat4 *m, double x, double y, double z,
                                       m4x_d4 rest) {
    const m4x_d4 first = m4x_d4_mul(m4x_d4_load(m->m), m4x_d4_splat(x));
    return m4x_d4_add(m4x_d4_madd(m4x_d4_load(m->m + 4), m4x_d4_splat(y), first),
                      m4x_d4_madd(m4x_d4_load(m->m + 8), m4x_d4_splat(z), rest));
}

/* `m` as floats in M4X_MAT4_REGISTERS registers, less `origin` in its last column. */
M4X_FORCE_INLINE void m4x_fw_narrow_mat4(m4x_fw *out, const m4x_dmat4 *m, m4x_d4 origin) {
    m4x_dw in[2 * M4X_MAT4_REGISTERS];
    M4X_UNROLL
    for (size_t i = 0; i < 2 * M4X_MAT4_REGISTERS; i++) {
        in[i] = m4x_dw_load(m->m + i * M4X_DOUBLE_LANES);
    }
    m4x_dw_sub_from_last(in + 2 * M4X_MAT4_REGISTERS, origin);
    M4X_UNROLL
    for (size_t i = 0; i < M4X_MAT4_REGISTERS; i++) {
        out[i] = m4x_fw_from_dw(in[2 * i], in[2 * i + 1]);
    }
}

M4X_INLINE m4x_dvec3 m4x_dvec3_from_vec3(m4x_vec3 v) {
    const m4x_dvec3 result = {(double)v.x, (double)v.y, (double)v.z};
    return result;
}

M4X_INLINE m4x_dvec3 m4x_dvec3_add(m4x_dvec3 a, m4x_dvec3 b) {
    const m4x_dvec3 sum = {m4x_d1_add(a.x, b.x), m4x_d1_add(a.y, b.y), m4x_d1_add(a.z, b.z)};
    return sum;
}

M4X_INLINE m4x_dvec3 m4x_dvec3_sub(m4x_dvec3 a, m4x_dvec3 b) {
    const m4x_dvec3 result = {m4x_d1_sub(a.x, b.x), m4x_d1_sub(a.y, b.y), m4x_d1_sub(a.z, b.z)};
    return result;
}

M4X_INLINE m4x_dvec3 m4x_dvec3_scale(m4x_dvec3 v, double factor) {
    const m4x_dvec3 result = {m4x_d1_mul(v.x, factor), m4x_d1_mul(v.y, factor),
                              m4x_d1_mul(v.z, factor)};
    return result;
}

M4X_INLINE m4x_vec3 m4x_dvec3_relative(m4x_dvec3 p, m4x_dvec3 origin) {
    const m4x_dvec3 offset = m4x_dvec3_sub(p, origin);
    const m4x_vec3 result = {(float)offset.x, (float)offset.y, (float)offset.z};
    return result;
}

M4X_INLINE m4x_dvec3 m4x_dvec3_lerp(m4x_dvec3 a, m4x_dvec3 b, double t) {
    return m4x_dvec3_add(a, m4x_dvec3_scale(m4x_dvec3_sub(b, a), t));
}

M4X_INLINE double m4x_dvec3_dot(m4x_dvec3 a, m4x_dvec3 b) {
    return m4x_d1_add(m4x_d1_add(m4x_d1_mul(a.x, b.x), m4x_d1_mul(a.y, b.y)), m4x_d1_mul(a.z, b.z));
}

M4X_INLINE double m4x_dvec3_length(m4x_dvec3 v) { return m4x_d1_sqrt(m4x_dvec3_dot(v, v)); }

M4X_INLINE double m4x_dvec3_distance(m4x_dvec3 a, m4x_dvec3 b) {
    return m4x_dvec3_length(m4x_dvec3_sub(a, b));
}

M4X_INLINE m4x_dmat4 m4x_dmat4_translation(m4x_dvec3 offset) {
    static const double axes[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    m4x_dmat4 m;
    M4X_UNROLL
    for (size_t i = 0; i < 12; i += 4) {
        m4x_d4_store(m.m + i, m4x_d4_load(axes + i));
    }
    m4x_d4_store(m.m + 12, m4x_d4_join(m4x_d2_set(offset.x, offset.y), m4x_d2_set(offset.z, 1)));
    return m;
}

M4X_INLINE m4x_dmat4 m4x_dmat4_identity(void) {
    const m4x_dvec3 zero = {0, 0, 0};
    return m4x_dmat4_translation(zero);
}

M4X_INLINE m4x_dmat4 m4x_dmat4_from_mat4(m4x_mat4 m) {
    m4x_dmat4 result;
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        result.m[i] = (double)m.m[i];
    }
    return result;
}

M4X_INLINE m4x_dmat4 m4x_dmat4_from_relative(m4x_mat4 m, m4x_dvec3 origin) {
    m4x_dmat4 result = m4x_dmat4_from_mat4(m);
    m4x_d4_store(result.m + 12, m4x_d4_add(m4x_d4_load(result.m + 12), m4x_d4_from_dvec3(origin)));
    return result;
}

M4X_INLINE m4x_dmat4 m4x_dmat4_mul(m4x_dmat4 a, m4x_dmat4 b) {
    m4x_dmat4 result;
    M4X_UNROLL
    for (size_t i = 0; i < 16; i += 4) {
        const m4x_d4 last = m4x_d4_mul(m4x_d4_load(a.m + 12), m4x_d4_splat(b.m[i + 3]));
        m4x_d4_store(result.m + i, m4x_d4_combine(&a, b.m[i], b.m[i + 1], b.m[i + 2], last));
    }
    return result;
}

#if M4X_ISA == M4X_ISA_NEON /* it multiplies by a lane at no cost */

M4X_FORCE_INLINE m4x_dvec3 m4x_d4_to_dvec3(m4x_d4 a) {
    double xy[2];
    m4x_d2_store(xy, m4x_d4_low(a));
    const m4x_dvec3 result = {xy[0], xy[1], m4x_d2_first(m4x_d4_high(a))};
    return result;
}

M4X_INLINE m4x_dvec3 m4x_dmat4_transform_point(m4x_dmat4 m, m4x_dvec3 p) {
    return m4x_d4_to_dvec3(m4x_d4_combine(&m, p.x, p.y, p.z, m4x_d4_load(m.m + 12)));
}

M4X_INLINE m4x_dvec3 m4x_dmat4_transform_direction(m4x_dmat4 m, m4x_dvec3 d) {
    const m4x_d4 x = m4x_d4_mul(m4x_d4_load(m.m), m4x_d4_splat(d.x));
    const m4x_d4 xy = m4x_d4_madd(m4x_d4_load(m.m + 4), m4x_d4_splat(d.y), x);
    return m4x_d4_to_dvec3(m4x_d4_madd(m4x_d4_load(m.m + 8), m4x_d4_splat(d.z), xy));
}

#else /* in single doubles, so that a caller's loop vectorises */

M4X_FORCE_INLINE double m4x_d1_row_times_point(const double *row, m4x_dvec3 p) {
    return m4x_d1_add(m4x_d1_madd(row[0], p.x, m4x_d1_mul(row[4], p.y)),
                      m4x_d1_madd(row[8], p.z, row[12]));
}

M4X_FORCE_INLINE double m4x_d1_row_times_direction(const double *row, m4x_dvec3 d) {
    return m4x_d1_madd(row[8], d.z, m4x_d1_madd(row[4], d.y, m4x_d1_mul(row[0], d.x)));
}

M4X_INLINE m4x_dvec3 m4x_dmat4_transform_point(m4x_dmat4 m, m4x_dvec3 p) {
    const m4x_dvec3 result = {m4x_d1_row_times_point(m.m, p), m4x_d1_row_times_point(m.m + 1, p),
                              m4x_d1_row_times_point(m.m + 2, p)};
    return result;
}

M4X_INLINE m4x_dvec3 m4x_dmat4_transform_direction(m4x_dmat4 m, m4x_dvec3 d) {
    const m4x_dvec3 result = {m4x_d1_row_times_direction(m.m, d),
                              m4x_d1_row_times_direction(m.m + 1, d),
                              m4x_d1_row_times_direction(m.m + 2, d)};
    return result;
}

#endif

/* A column at a time: the compiler's own copy may straddle cache lines, and stall the loads. */
M4X_INLINE bool m4x_dmat4_inverse(m4x_dmat4 *out, m4x_dmat4 m) {
    m4x_dmat4 copy;
    M4X_UNROLL
    for (size_t i = 0; i < 16; i += 4) {
        m4x_d4_store(copy.m + i, m4x_d4_load(m.m + i));
    }
    return m4x_dmat4_inverse_of(out, &copy);
}

M4X_INLINE m4x_mat4 m4x_dmat4_relative(m4x_dmat4 m, m4x_dvec3 origin) {
    m4x_mat4 result;
    m4x_fw registers[M4X_MAT4_REGISTERS];
    m4x_fw_narrow_mat4(registers, &m, m4x_d4_from_dvec3(origin));
    m4x_fw_store_mat4(&result, registers);
    return result;
}

M4X_INLINE m4x_mat4 m4x_mat4_from_dmat4(m4x_dmat4 m) {
    m4x_mat4 result;
    M4X_UNROLL
    for (size_t i = 0; i < 16; i += M4X_LANES) {
        m4x_fw_store(result.m + i,
                     m4x_fw_from_dw(m4x_dw_load(m.m + i), m4x_dw_load(m.m + i + M4X_DOUBLE_LANES)));
    }
    return result;
}

M4X_INLINE m4x_affine m4x_dmat4_relative_affine(m4x_dmat4 m, m4x_dvec3 origin) {
    const m4x_mat4 rows = m4x_mat4_transpose(m4x_dmat4_relative(m, origin));
    m4x_affine result;
    M4X_MEMCPY(&result, &rows, sizeof result);
    return result;
}

#endif
