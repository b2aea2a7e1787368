#ifndef M4X_SRC_ENTRY_AFFINE_H
#define M4X_SRC_ENTRY_AFFINE_H

typedef struct m4x_affine_kernels {
    char none_yet;
} m4x_affine_kernels;

#endif
