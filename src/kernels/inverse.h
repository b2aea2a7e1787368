/* Determinants and inverses with one matrix per lane: m[row + 4 * column] is that entry of each.
 * The operations and their order are those of mat4x/inline/mat4_inverse.h, which explains the
 * accuracy test, so a matrix gets the same bits from either text. */
#ifndef M4X_SRC_KERNELS_INVERSE_H
#define M4X_SRC_KERNELS_INVERSE_H

#include "../memory/runs.h"
#include "leftovers.h"

#include <mat4x/mat4.h>

/* minors[i] is the determinant of the vectors a, b and c without their i-th entries, which are
 * `step` registers apart. The compiler shares the 2x2 minors of b and c between uses. */
M4X_FORCE_INLINE void find_minors(m4x_fw *minors, const m4x_fw *a, const m4x_fw *b, const m4x_fw *c,
                                  size_t step) {
    M4X_UNROLL
    for (size_t without = 0; without < 4; without++) {
        const size_t i = step * (without < 1 ? 1 : 0), j = step * (without < 2 ? 2 : 1),
                     k = step * (without < 3 ? 3 : 2);
        const m4x_fw jk = m4x_fw_nmadd(b[k], c[j], m4x_fw_mul(b[j], c[k]));
        const m4x_fw ik = m4x_fw_nmadd(b[k], c[i], m4x_fw_mul(b[i], c[k]));
        const m4x_fw ij = m4x_fw_nmadd(b[j], c[i], m4x_fw_mul(b[i], c[j]));
        minors[without] = m4x_fw_madd(a[k], ij, m4x_fw_nmadd(a[j], ik, m4x_fw_mul(a[i], jk)));
    }
}

M4X_FORCE_INLINE m4x_fw expand(const m4x_fw *v, size_t step, const m4x_fw *minors) {
    const m4x_fw even = m4x_fw_add(m4x_fw_mul(v[0], minors[0]), m4x_fw_mul(v[2 * step], minors[2]));
    const m4x_fw odd =
        m4x_fw_add(m4x_fw_mul(v[step], minors[1]), m4x_fw_mul(v[3 * step], minors[3]));
    return m4x_fw_sub(even, odd);
}

/* A size keeps its sign where one instruction compares magnitudes. */
enum { SIZES_ARE_SIGNED = M4X_ISA == M4X_ISA_AVX512 };

M4X_FORCE_INLINE m4x_fw size_of(m4x_fw v) { return SIZES_ARE_SIGNED ? v : m4x_fw_abs(v); }

M4X_FORCE_INLINE m4x_fw larger_size(m4x_fw a, m4x_fw b) {
    return SIZES_ARE_SIGNED ? m4x_fw_max_abs(a, b) : m4x_fw_max_size(a, b);
}

M4X_FORCE_INLINE m4x_mw is_accurate(const m4x_fw *m, m4x_fw determinant) {
    m4x_fw top[4], term[4], largest[4];
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        top[i] = larger_size(m4x_fw_max_abs(m[4 * i], m[4 * i + 1]), size_of(m[4 * i + 2]));
    }
    const m4x_fw pairs[2] = {m4x_fw_mul(top[2], top[3]), m4x_fw_mul(top[0], top[1])};
    M4X_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const m4x_fw bottom = size_of(m[4 * i + 3]);
        term[i] = m4x_fw_mul(m4x_fw_mul(bottom, top[i ^ 1]), pairs[i / 2]);
        largest[i] = larger_size(top[i], bottom);
    }
    const m4x_fw any_term =
        m4x_fw_max_size(larger_size(term[0], term[1]), larger_size(term[2], term[3]));
    const m4x_fw any_entry = m4x_fw_max_size(m4x_fw_max_size(largest[0], largest[1]),
                                             m4x_fw_max_size(largest[2], largest[3]));
    const m4x_fw least = m4x_fw_madd(any_term, m4x_fw_splat(M4X_FAST_MIN_SHARE),
                                     m4x_fw_splat(M4X_FAST_MIN_DETERMINANT));
    return m4x_mw_and(m4x_fw_less(any_entry, m4x_fw_splat(M4X_FAST_MAX_ENTRY)),
                      m4x_fw_less(least, m4x_fw_abs(determinant)));
}

/* Returns the lanes that it could do; the others hold nothing of use. */
M4X_FORCE_INLINE m4x_mw invert_lanes(m4x_fw *inverse, const m4x_fw *m) {
    find_minors(inverse + 12, m + 2, m, m + 1, 4);
    const m4x_fw negated_determinant = expand(m + 3, 4, inverse + 12), one = m4x_fw_splat(1.0f);
    /* The division is slow, so it does not wait for the full test. */
    const m4x_mw divisible =
        m4x_fw_less(m4x_fw_splat(M4X_FAST_MIN_DETERMINANT), m4x_fw_abs(negated_determinant));
    const m4x_fw minus = m4x_fw_div(one, m4x_fw_select(divisible, negated_determinant, one));
    find_minors(inverse + 8, m + 3, m, m + 1, 4);
    const m4x_mw accurate = is_accurate(m, negated_determinant);
    find_minors(inverse + 4, m, m + 2, m + 3, 4);
    find_minors(inverse, m + 1, m + 2, m + 3, 4);
    const m4x_fw plus = m4x_fw_flip_sign(minus, m4x_fw_splat(-1.0f));
    M4X_UNROLL
    for (size_t i = 0; i < 16; i++) {
        inverse[i] = m4x_fw_mul(inverse[i], (i + i / 4) % 2 ? minus : plus);
    }
    return accurate;
}

/* One bit for each of the first `count` lanes that `done` lacks. */
M4X_FORCE_INLINE uint32_t lanes_left(m4x_mw done, size_t count) {
    return ~m4x_mw_bits(done) & ((1u << count) - 1);
}

M4X_FORCE_INLINE void determinant_block(float *out, const m4x_mat4 *in, size_t first,
                                        size_t count) {
    m4x_fw m[16], minors[4];
    load_fields(m, in[first].m, 16, count);
    find_minors(minors, m + 4, m + 8, m + 12, 1);
    const m4x_fw determinant = expand(m, 1, minors), size = m4x_fw_abs(determinant);
    const m4x_mw in_range = m4x_mw_and(m4x_fw_less(m4x_fw_splat(M4X_FAST_MIN_DETERMINANT), size),
                                       m4x_fw_less(size, m4x_fw_splat(FLT_MAX)));
    const m4x_fw largest =
        m4x_fw_max_size(m4x_fw_max_size(m4x_fw_max_abs(m[0], m[1]), m4x_fw_max_abs(m[2], m[3])),
                        m4x_fw_max_size(m4x_fw_max_abs(m[4], m[5]), m4x_fw_max_abs(m[6], m[7])));
    const m4x_mw modest = m4x_fw_less(largest, m4x_fw_splat(M4X_FAST_MAX_ENTRY));
    store_fields(out + first, &determinant, 1, count);
    for (size_t i = first, left = lanes_left(m4x_mw_and(in_range, modest), count); left != 0;
         i++, left >>= 1) {
        if (left & 1) {
            out[i] = m4x_mat4_determinant_slow(in + i);
        }
    }
}

static void mat4_determinant(float *out, const m4x_mat4 *in, size_t count) {
    const size_t in_lanes = worth_lanes(count);
    for (size_t first = 0; first < in_lanes; first += M4X_LANES) {
        determinant_block(out, in, first, lanes_in_run(first, in_lanes, FEW_ITEMS));
    }
    if (HAS_NARROWER && in_lanes < count) {
        narrower()->mat4.determinant(out + in_lanes, in + in_lanes, count - in_lanes);
    }
    for (size_t i = in_lanes; i < count && DOES_LEFTOVERS; i++) {
        out[i] = m4x_mat4_determinant(in[i]);
    }
}

M4X_FORCE_INLINE void inverse_block(size_t *failures, m4x_mat4 *out, const m4x_mat4 *in,
                                    size_t first, size_t count) {
    m4x_fw m[16], inverse[16];
    m4x_mat4 originals[M4X_LANES]; /* `out` may be `in` */
    load_fields(m, in[first].m, 16, count);
    const uint32_t doubtful = lanes_left(invert_lanes(inverse, m), count);
    for (size_t i = 0; !M4X_LIKELY(doubtful >> i == 0); i++) {
        originals[i] = in[first + i];
    }
    store_fields(out[first].m, inverse, 16, count);
    for (size_t i = 0; !M4X_LIKELY(doubtful >> i == 0); i++) {
        *failures += (doubtful >> i & 1) && !m4x_mat4_inverse_slow(out + first + i, originals + i);
    }
}

static size_t mat4_inverse(m4x_mat4 *out, const m4x_mat4 *in, size_t count) {
    const size_t in_lanes = worth_lanes(count);
    size_t failures = 0;
    IN_BLOCKS(M4X_LANES, in_lanes, inverse_block, &failures, out, in);
    if (HAS_NARROWER && in_lanes < count) {
        failures += narrower()->mat4.inverse(out + in_lanes, in + in_lanes, count - in_lanes);
    }
    for (size_t i = in_lanes; i < count && DOES_LEFTOVERS; i++) {
        failures += !m4x_mat4_inverse(out + i, in[i]);
    }
    return failures;
}

#define INVERSE_KERNELS .determinant = mat4_determinant, .inverse = mat4_inverse

#endif
