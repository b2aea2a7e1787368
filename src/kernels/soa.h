#ifndef M4X_SRC_KERNELS_SOA_H
#define M4X_SRC_KERNELS_SOA_H

#define SOA_KERNELS 0

#endif
