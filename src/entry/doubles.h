/* The kernels behind mat4x/doubles.h. */
#ifndef M4X_SRC_ENTRY_DOUBLES_H
#define M4X_SRC_ENTRY_DOUBLES_H

#include <mat4x/types.h>

/* Arguments are checked already, and the stride is in floats. */
typedef void m4x_relative_kernel(float *out, size_t stride, const m4x_dvec3 *origin,
                                 const m4x_dmat4 *in, const uint32_t *indices, size_t count);

typedef struct m4x_doubles_kernels {
    m4x_relative_kernel *relative_mat4s, *relative_affines;
} m4x_doubles_kernels;

#endif
