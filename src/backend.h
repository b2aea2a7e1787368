/* A back end: every array kernel, compiled for one instruction set. */
#ifndef M4X_SRC_BACKEND_H
#define M4X_SRC_BACKEND_H

#include "library.h"

#include "entry/affine.h"
#include "entry/bounds.h"
#include "entry/doubles.h"
#include "entry/gemm.h"
#include "entry/hierarchy.h"
#include "entry/mat4.h"
#include "entry/pose.h"
#include "entry/skin.h"
#include "entry/soa.h"
#include "entry/streams.h"
#include "entry/upload.h"

typedef struct m4x_backend {
    const char *name;
    bool fused;
    bool (*indices_are_below)(uint32_t limit, const uint32_t *indices, size_t count);
    m4x_mat4_kernels mat4;
    m4x_stream_kernels streams;
    m4x_pose_kernels pose;
    m4x_affine_kernels affine;
    m4x_hierarchy_kernels hierarchy;
    m4x_soa_kernels soa;
    m4x_bounds_kernels bounds;
    m4x_upload_kernels upload;
    m4x_doubles_kernels doubles;
    m4x_gemm_kernels gemm;
    m4x_skin_kernels skin;
} m4x_backend;

extern const m4x_backend m4x_backend_avx512, m4x_backend_avx2, m4x_backend_avx, m4x_backend_sse2,
    m4x_backend_neon, m4x_backend_simde, m4x_backend_scalar;

#endif
