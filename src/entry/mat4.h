/* The kernels behind mat4x/mat4_array.h. */
#ifndef M4X_SRC_ENTRY_MAT4_H
#define M4X_SRC_ENTRY_MAT4_H

#include <mat4x/types.h>

typedef struct m4x_mat4_kernels {
    void (*mul)(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count);
    void (*premul)(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count);
    void (*postmul)(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count);
    void (*mul_transposed)(m4x_mat4 *out, const m4x_mat4 *a, const m4x_mat4 *b, size_t count);
    void (*transpose)(m4x_mat4 *out, const m4x_mat4 *in, size_t count);
    void (*determinant)(float *out, const m4x_mat4 *in, size_t count);
    size_t (*inverse)(m4x_mat4 *out, const m4x_mat4 *in, size_t count);
} m4x_mat4_kernels;

#endif
