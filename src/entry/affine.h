/* The kernels behind mat4x/affine.h and mat4x/transform.h. */
#ifndef M4X_SRC_ENTRY_AFFINE_H
#define M4X_SRC_ENTRY_AFFINE_H

#include <mat4x/types.h>

typedef struct m4x_affine_kernels {
    void (*mul)(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count);
    void (*premul)(m4x_affine *out, const m4x_affine *a, const m4x_affine *b, size_t count);
    void (*premul_by_mat4)(m4x_mat4 *out, const m4x_mat4 *a, const m4x_affine *in,
                           const uint32_t *indices, size_t count);
    size_t (*inverse)(m4x_affine *out, const m4x_affine *in, size_t count);
    void (*from_trs)(m4x_affine *out, const m4x_trs *in, size_t count);
    void (*mat4_from_trs)(m4x_mat4 *out, const m4x_trs *in, size_t count);
} m4x_affine_kernels;

#endif
