/* Every kernel of src/entry/affine.h. */
#ifndef M4X_SRC_KERNELS_AFFINE_H
#define M4X_SRC_KERNELS_AFFINE_H

#include "affine_inverse.h"
#include "affine_products.h"
#include "trs.h"

#define AFFINE_KERNELS                                                                 \
    .mul = affine_mul, .premul = affine_premul, .premul_by_mat4 = mat4_premul_affines, \
    .inverse = affine_inverse, .from_trs = affine_from_trs, .mat4_from_trs = mat4_from_trs

#endif
