/* The kernels behind mat4x/upload.h. */
#ifndef M4X_SRC_ENTRY_UPLOAD_H
#define M4X_SRC_ENTRY_UPLOAD_H

#include <mat4x/types.h>

/* Arguments are checked already, `layout` is an m4x_gpu_layout, and the stride is in floats. */
typedef void m4x_upload_kernel(float *out, size_t stride, int layout, const float *in,
                               const uint32_t *indices, size_t count);

typedef struct m4x_upload_kernels {
    m4x_upload_kernel *mat4s, *affines;
} m4x_upload_kernels;

#endif
