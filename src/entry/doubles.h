#ifndef M4X_SRC_ENTRY_DOUBLES_H
#define M4X_SRC_ENTRY_DOUBLES_H

typedef struct m4x_doubles_kernels {
    char none_yet;
} m4x_doubles_kernels;

#endif
