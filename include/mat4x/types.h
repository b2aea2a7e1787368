/** @file
 * The storage types. Each has the alignment of its scalar under every compiler flag, and may
 * alias any other storage, so an array of `float[16]` can be passed with a cast. */
#ifndef M4X_TYPES_H
#define M4X_TYPES_H

#include "detail/compiler.h"

/** A point or a direction. */
typedef struct M4X_MAY_ALIAS m4x_vec3 {
    float x, y, z;
} m4x_vec3;

/** A homogeneous vector. */
typedef struct M4X_MAY_ALIAS m4x_vec4 {
    float x, y, z, w;
} m4x_vec4;

/** A 4x4 matrix that acts on column vectors. */
typedef struct M4X_MAY_ALIAS m4x_mat4 {
    float m[16]; /**< Column-major: `m[row + 4 * column]`. */
} m4x_mat4;

#endif
