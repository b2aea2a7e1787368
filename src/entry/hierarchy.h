#ifndef M4X_SRC_ENTRY_HIERARCHY_H
#define M4X_SRC_ENTRY_HIERARCHY_H

typedef struct m4x_hierarchy_kernels {
    char none_yet;
} m4x_hierarchy_kernels;

#endif
