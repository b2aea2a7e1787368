#ifndef M4X_SRC_ENTRY_SKIN_H
#define M4X_SRC_ENTRY_SKIN_H

typedef struct m4x_skin_kernels {
    char none_yet;
} m4x_skin_kernels;

#endif
