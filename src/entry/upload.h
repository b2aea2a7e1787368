/* The kernels behind mat4x/upload.h. */
#ifndef M4X_SRC_ENTRY_UPLOAD_H
#define M4X_SRC_ENTRY_UPLOAD_H

#include <mat4x/types.h>

enum { LAYOUT_COUNT = 5 };

/* Arguments are checked already, and the stride is in floats. */
typedef void m4x_upload_kernel(float *out, size_t stride, const float *in, const uint32_t *indices,
                               size_t count);

typedef struct m4x_upload_kernels {
    m4x_upload_kernel *mat4s[LAYOUT_COUNT], *affines[LAYOUT_COUNT]; /* by m4x_gpu_layout */
} m4x_upload_kernels;

#endif
