#ifndef M4X_GEMM_H
#define M4X_GEMM_H
#endif
