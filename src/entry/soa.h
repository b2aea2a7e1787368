#ifndef M4X_SRC_ENTRY_SOA_H
#define M4X_SRC_ENTRY_SOA_H

typedef struct m4x_soa_kernels {
    char none_yet;
} m4x_soa_kernels;

#endif
