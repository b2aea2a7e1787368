#ifndef M4X_SRC_ENTRY_GEMM_H
#define M4X_SRC_ENTRY_GEMM_H

typedef struct m4x_gemm_kernels {
    char none_yet;
} m4x_gemm_kernels;

#endif
