/* M4X_GROUPS strided 3-vectors in one register, in whichever lanes they are cheapest to move.
 * Strides are from 3 to 10 floats.
 *
 *   windows windows_for(size_t stride)
 *   m4x_fw load_windows(const float *p, windows w)
 *   void  store_windows(float *p, windows w, m4x_fw v)
 * For each lane of an output, the i-th float of its vector in an input, and its row of a column:
 *   m4x_fw window_operand(windows out, windows in, m4x_fw v, int i)
 *   m4x_fw for_windows(windows out, const float *column)
 *
 * Where HAS_WINDOWS, they are faster than load_splats() and store_groups(). */
#ifndef M4X_SRC_MEMORY_LANE_WINDOWS_H
#define M4X_SRC_MEMORY_LANE_WINDOWS_H

#include "memory.h"

enum { HAS_WINDOWS = M4X_ISA == M4X_ISA_AVX512 };

#if M4X_ISA == M4X_ISA_AVX512

/* What a lane holds: four times the vector's number, plus the axis. */
enum { X0, Y0, Z0, X1 = 4, Y1, Z1, X2 = 8, Y2, Z2, X3 = 12, Y3, Z3, NO = 16 };

/* One masked move finds two vectors in lanes 0 and `stride`. A second finds the next two `shift`
 * lanes later, where the first has gaps. */
typedef struct windows {
    __m512i lanes;
    size_t stride, shift;
} windows;

M4X_FORCE_INLINE windows windows_for(size_t stride) {
    static const struct {
        uint8_t lanes[M4X_LANES], shift;
    } from_three[] = {
        {{X0, Y0, Z0, X1, Y1, Z1, X2, Y2, Z2, X3, Y3, Z3, NO, NO, NO, NO}, 6},
        {{X0, Y0, Z0, NO, X1, Y1, Z1, NO, X2, Y2, Z2, NO, X3, Y3, Z3, NO}, 8},
        {{X0, Y0, Z0, NO, NO, X1, Y1, Z1, X2, Y2, Z2, NO, NO, X3, Y3, Z3}, 8},
        {{X0, Y0, Z0, X2, Y2, Z2, X1, Y1, Z1, X3, Y3, Z3, NO, NO, NO, NO}, 3},
        {{X0, Y0, Z0, X2, Y2, Z2, NO, X1, Y1, Z1, X3, Y3, Z3, NO, NO, NO}, 3},
        {{X0, Y0, Z0, X2, Y2, Z2, NO, NO, X1, Y1, Z1, X3, Y3, Z3, NO, NO}, 3},
        {{X0, Y0, Z0, X2, Y2, Z2, NO, NO, NO, X1, Y1, Z1, X3, Y3, Z3, NO}, 3},
        {{X0, Y0, Z0, X2, Y2, Z2, NO, NO, NO, NO, X1, Y1, Z1, X3, Y3, Z3}, 3},
    };
    return (windows){
        _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from_three[stride - 3].lanes)), stride,
        from_three[stride - 3].shift};
}

/* The lanes of the vector that starts with `x`, and of the next. */
M4X_FORCE_INLINE m4x_mw window_mask(windows w, int x) {
    return _mm512_cmplt_epu32_mask(_mm512_xor_epi32(w.lanes, _mm512_set1_epi32(x)),
                                   _mm512_set1_epi32(X2));
}

/* Without this, masks halve the speed of a stream that is not in cache. */
M4X_FORCE_INLINE void prefetch_windows(const float *p, windows w) {
    prefetch_ahead(p);
    prefetch_ahead(p + 2 * w.stride);
}

M4X_FORCE_INLINE m4x_fw load_windows(const float *p, windows w) {
    prefetch_windows(p, w);
    return _mm512_mask_loadu_ps(_mm512_maskz_loadu_ps(window_mask(w, X0), p), window_mask(w, X2),
                                p + (2 * w.stride - w.shift));
}

M4X_FORCE_INLINE void store_windows(float *p, windows w, m4x_fw v) {
    prefetch_windows(p, w);
    _mm512_mask_storeu_ps(p, window_mask(w, X0), v);
    _mm512_mask_storeu_ps(p + (2 * w.stride - w.shift), window_mask(w, X2), v);
}

/* Spare lanes take the first vector. */
M4X_FORCE_INLINE m4x_fw window_operand(windows out, windows in, m4x_fw v, int i) {
    const __m512i odd = _mm512_maskz_set1_epi32(
        _mm512_test_epi32_mask(out.lanes, _mm512_set1_epi32(X1)), (int)in.stride);
    const __m512i starts =
        _mm512_mask_add_epi32(odd, _mm512_test_epi32_mask(out.lanes, _mm512_set1_epi32(X2)), odd,
                              _mm512_set1_epi32((int)in.shift));
    return _mm512_permutexvar_ps(_mm512_add_epi32(starts, _mm512_set1_epi32(i)), v);
}

M4X_FORCE_INLINE m4x_fw for_windows(windows out, const float *column) {
    return _mm512_permutevar_ps(m4x_fw_broadcast(column), out.lanes);
}

#else /* without masks, a vector to a group is all there is */

typedef size_t windows;

#define windows_for(stride) (stride)
#define load_windows(p, w) load_groups(p, w, 3, M4X_GROUPS)
#define store_windows(p, w, v) store_groups(p, w, 3, M4X_GROUPS, v)
#define window_operand(out, in, v, i) M4X_FW_LANE(v, i)
#define for_windows(out, column) m4x_fw_broadcast(column)

#endif
#endif
