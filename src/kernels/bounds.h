/* The kernels of mat4x/bounds.h. */
#ifndef M4X_SRC_KERNELS_BOUNDS_H
#define M4X_SRC_KERNELS_BOUNDS_H

#include "cull.h"
#include "volumes.h"

#define BOUNDS_KERNELS CULL_KERNELS, VOLUME_KERNELS

#endif
