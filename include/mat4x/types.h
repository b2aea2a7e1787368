/** @file
 * The storage types. Each has the alignment of its scalar under every compiler flag, and may
 * alias any other storage, so an array of `float[16]` can be passed with a cast. */
#ifndef M4X_TYPES_H
#define M4X_TYPES_H

#include "detail/compiler.h"
#include "detail/same_options.h"

/** A position on a screen. */
typedef struct M4X_MAY_ALIAS m4x_vec2 {
    float x; /**< First component. */
    float y; /**< Second component. */
} m4x_vec2;

/** A point or a direction. */
typedef struct M4X_MAY_ALIAS m4x_vec3 {
    float x; /**< First component. */
    float y; /**< Second component. */
    float z; /**< Third component. */
} m4x_vec3;

/** A homogeneous vector. */
typedef struct M4X_MAY_ALIAS m4x_vec4 {
    float x; /**< First component. */
    float y; /**< Second component. */
    float z; /**< Third component. */
    float w; /**< Fourth component. */
} m4x_vec4;

/** A 4x4 matrix that acts on column vectors. */
typedef struct M4X_MAY_ALIAS m4x_mat4 {
    float m[16]; /**< Column-major: `m[row + 4 * column]`. */
} m4x_mat4;

/** A rotation, as a quaternion of unit length. */
typedef struct M4X_MAY_ALIAS m4x_quat {
    float x; /**< The axis's x times the sine of half the angle. */
    float y; /**< The axis's y times the sine of half the angle. */
    float z; /**< The axis's z times the sine of half the angle. */
    float w; /**< The cosine of half the angle. */
} m4x_quat;

/** The top three rows of a matrix whose bottom row is (0, 0, 0, 1), as in VkTransformMatrixKHR. */
typedef struct M4X_MAY_ALIAS m4x_affine {
    float rows[3][4]; /**< `rows[row][3]` is the translation. */
} m4x_affine;

/** A transform that scales, then rotates, then translates. */
typedef struct M4X_MAY_ALIAS m4x_trs {
    m4x_vec3 translation; /**< Applied last. */
    m4x_quat rotation;    /**< Of unit length. */
    m4x_vec3 scale;       /**< Along each axis; may be zero or negative. */
} m4x_trs;

/** A box whose edges follow the axes. */
typedef struct M4X_MAY_ALIAS m4x_aabb {
    m4x_vec3 min; /**< The least x, y and z. */
    m4x_vec3 max; /**< The greatest x, y and z. */
} m4x_aabb;

/** A bounding sphere. */
typedef struct M4X_MAY_ALIAS m4x_sphere {
    m4x_vec3 center; /**< Its middle. */
    float radius;    /**< Not negative. */
} m4x_sphere;

/** What a camera sees. A point p is inside if `dot(plane, (p, 1)) >= 0` for every plane. */
typedef struct M4X_MAY_ALIAS m4x_frustum {
    m4x_vec4 planes[6]; /**< The normals point inward. */
} m4x_frustum;

/** m4x_vec3 in double precision. */
typedef struct M4X_MAY_ALIAS m4x_dvec3 {
    double x; /**< First component. */
    double y; /**< Second component. */
    double z; /**< Third component. */
} m4x_dvec3;

/** m4x_mat4 in double precision. */
typedef struct M4X_MAY_ALIAS m4x_dmat4 {
    double m[16]; /**< Column-major: `m[row + 4 * column]`. */
} m4x_dmat4;

#endif
