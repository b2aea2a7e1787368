/* Every kernel, for the instruction set that the including back end has set in M4X_ISA. */
#ifndef M4X_SRC_KERNELS_ALL_H
#define M4X_SRC_KERNELS_ALL_H

#define M4X_FOR_THROUGHPUT 1

#include "inverse.h"
#include "products.h"
#include "streams.h"

#define BACKEND(backend_name)                                       \
    {                                                               \
        .name = (backend_name),                                     \
        .fused = M4X_FUSED,                                         \
        .mat4 = {PRODUCT_KERNELS, INVERSE_KERNELS, STREAM_KERNELS}, \
    }

#endif
