/* Every kernel, for the instruction set that the including back end has set in M4X_ISA. */
#ifndef M4X_SRC_KERNELS_ALL_H
#define M4X_SRC_KERNELS_ALL_H

#define M4X_FOR_THROUGHPUT 1

#include "affine.h"
#include "bounds.h"
#include "doubles.h"
#include "gemm.h"
#include "hierarchy.h"
#include "indices.h"
#include "inverse.h"
#include "pose.h"
#include "products.h"
#include "skin.h"
#include "soa.h"
#include "streams.h"
#include "upload.h"

#define BACKEND(backend_name)                       \
    {                                               \
        .name = (backend_name),                     \
        .fused = M4X_FUSED,                         \
        .indices_are_below = indices_are_below,     \
        .mat4 = {PRODUCT_KERNELS, INVERSE_KERNELS}, \
        .streams = {STREAM_KERNELS},                \
        .pose = {POSE_KERNELS},                     \
        .affine = {AFFINE_KERNELS},                 \
        .hierarchy = {HIERARCHY_KERNELS},           \
        .soa = {SOA_KERNELS},                       \
        .bounds = {BOUNDS_KERNELS},                 \
        .upload = {UPLOAD_KERNELS},                 \
        .doubles = {DOUBLES_KERNELS},               \
        .gemm = {GEMM_KERNELS},                     \
        .skin = {SKIN_KERNELS},                     \
    }

#endif
