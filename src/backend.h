/* A back end: every array kernel, compiled for one instruction set. */
#ifndef M4X_SRC_BACKEND_H
#define M4X_SRC_BACKEND_H

#include "library.h"

#include "entry/mat4.h"

typedef struct m4x_backend {
    const char *name;
    bool fused;
    m4x_mat4_kernels mat4;
} m4x_backend;

extern const m4x_backend m4x_backend_avx512, m4x_backend_avx2, m4x_backend_avx, m4x_backend_sse2,
    m4x_backend_neon, m4x_backend_simde, m4x_backend_scalar;

#endif
