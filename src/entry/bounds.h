#ifndef M4X_SRC_ENTRY_BOUNDS_H
#define M4X_SRC_ENTRY_BOUNDS_H

typedef struct m4x_bounds_kernels {
    char none_yet;
} m4x_bounds_kernels;

#endif
