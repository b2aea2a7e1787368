/* The part of the vocabulary that only array kernels need: moving items in and out of registers.
 * An item is `width` floats, and `count` says how many items exist; no other byte is touched.
 * Strides are in floats, and widths are constants.
 *
 * One item per group, for widths 3 and 4 and counts from 1 to M4X_GROUPS:
 *   m4x_fw load_groups(const float *p, size_t stride, size_t width, size_t count)
 *   void  store_groups(float *p, size_t stride, size_t width, size_t count, m4x_fw v)
 * The same for width 3, with the i-th float of each item all across its group of xyz[i]:
 *   void  load_splats(m4x_fw *xyz, const float *p, size_t stride, size_t count)
 * Spare groups repeat the first item. A stride that is not a constant is expected to leave gaps, as
 * packed data has loops of its own. One group, whose number is a constant:
 *   m4x_f4  group_of(m4x_fw v, size_t group)
 *   m4x_fw with_group(m4x_fw v, size_t group, m4x_f4 item)
 *
 * One packed item per lane, for widths 1, 3 and even ones from 4 to 16, and counts from 1 to
 * M4X_LANES. fields[i] holds the i-th float of each item, and spare lanes are zero:
 *   void  load_fields(m4x_fw *fields, const float *p, size_t width, size_t count)
 *   void store_fields(float *p, const m4x_fw *fields, size_t width, size_t count)
 * Up to M4X_LANES packed 3-vectors, for a linear map to three registers of results, in whichever
 * arrangement is cheapest. For each lane of results[part], operands[3 * part + i] holds the i-th
 * float of its vector, and `for_results` picks its row from a column:
 *   void load_operands(m4x_fw *operands, const float *p, size_t count)
 *   m4x_fw for_results(const float *column, size_t part)
 *   void store_results(float *p, const m4x_fw *results, size_t count)
 *
 * FEW_ITEMS is how many items are done sooner one at a time than as part of a register. */
#ifndef M4X_SRC_MEMORY_MEMORY_H
#define M4X_SRC_MEMORY_MEMORY_H

#include <mat4x/detail/simd.h>

enum { MAX_WIDTH = 16 };

#if M4X_ISA == M4X_ISA_AVX512
#include "avx512.h"
#else
#include "fields.h"
#endif

/* Calls the inline function `block(arguments..., first, n)` on runs of `step` items and then on
 * the rest, so that `n` is a constant on the hot path. */
#define IN_BLOCKS(step, count, block, ...)                                       \
    do {                                                                         \
        const size_t rest_ = (count) % (size_t)(step), whole_ = (count) - rest_; \
        for (size_t first_ = 0; first_ < whole_; first_ += (size_t)(step)) {     \
            block(__VA_ARGS__, first_, (size_t)(step));                          \
        }                                                                        \
        if (rest_ > 0) {                                                         \
            block(__VA_ARGS__, whole_, rest_);                                   \
        }                                                                        \
    } while (0)

/* How many of `count` items to do one per lane, if the kernel does up to `few` sooner singly. */
M4X_FORCE_INLINE size_t worth_runs(size_t count, size_t few) {
    const size_t rest = count % M4X_LANES;
    return few == 0 || rest > few ? count : count - rest;
}

M4X_FORCE_INLINE size_t worth_lanes(size_t count) { return worth_runs(count, FEW_ITEMS); }

#endif
