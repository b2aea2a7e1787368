/** @file
 * mat4x.h with operators for C++. Each has the contract of the C function that it calls.
 *
 * - Vectors have `+`, `-`, and `*` by a scalar. Those of floats also have `/` by a scalar, and `*`
 *   and `/` by a vector, in each component.
 * - `*` composes two quaternions, matrices or affines, or a matrix with an affine.
 * - `m4x_mat4 * m4x_vec4` transforms, and `m4x_quat * m4x_vec3` rotates. A matrix times an
 *   m4x_vec3 has no operator: it could be a point, a direction or a normal.
 * - `+=` and its kin exist wherever they can, and `==` and `!=` compare components exactly. */
#ifndef M4X_MAT4X_HPP
#define M4X_MAT4X_HPP

#include "mat4x.h"

/* They are static, as the functions are, so that files built with different flags share none. */

/** @cond */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators */
#define M4X_OPERATOR(symbol, Result, Left, Right, expression) \
    M4X_FORCE_INLINE Result operator symbol(const Left &a, const Right &b) { return expression; }

#define M4X_UPDATING_OPERATOR(symbol, Left, Right, expression) \
    M4X_OPERATOR(symbol, Left, Left, Right, expression)        \
    M4X_FORCE_INLINE Left &operator symbol##=(Left & a, const Right & b) { return a = expression; }

#define M4X_VECTOR_OPERATORS(Vector, Scalar)                       \
    M4X_UPDATING_OPERATOR(+, Vector, Vector, Vector##_add(a, b))   \
    M4X_UPDATING_OPERATOR(-, Vector, Vector, Vector##_sub(a, b))   \
    M4X_UPDATING_OPERATOR(*, Vector, Scalar, Vector##_scale(a, b)) \
    M4X_OPERATOR(*, Vector, Scalar, Vector, Vector##_scale(b, a))  \
    M4X_FORCE_INLINE Vector operator-(const Vector &v) { return Vector##_scale(v, -1); }

#define M4X_COMPONENT_OPERATORS(Vector, ...)                     \
    M4X_VECTOR_OPERATORS(Vector, float)                          \
    M4X_UPDATING_OPERATOR(*, Vector, Vector, Vector##_mul(a, b)) \
    M4X_UPDATING_OPERATOR(/, Vector, Vector, Vector##_div(a, b)) \
    M4X_UPDATING_OPERATOR(/, Vector, float, Vector##_div(a, Vector{__VA_ARGS__}))

#define M4X_EQUALITY(Type, same)             \
    M4X_OPERATOR(==, bool, Type, Type, same) \
    M4X_OPERATOR(!=, bool, Type, Type, !(a == b))

/* NOLINTEND(bugprone-macro-parentheses) */

template <typename Scalar, size_t count>
static inline bool m4x_same_scalars(const Scalar (&a)[count], const Scalar (&b)[count]) {
    bool same = true;
    for (size_t i = 0; i < count; i++) {
        same = same && a[i] == b[i];
    }
    return same;
}

M4X_COMPONENT_OPERATORS(m4x_vec2, b, b)
M4X_COMPONENT_OPERATORS(m4x_vec3, b, b, b)
M4X_COMPONENT_OPERATORS(m4x_vec4, b, b, b, b)
M4X_VECTOR_OPERATORS(m4x_dvec3, double)

M4X_UPDATING_OPERATOR(*, m4x_quat, m4x_quat, m4x_quat_mul(a, b))
M4X_UPDATING_OPERATOR(*, m4x_mat4, m4x_mat4, m4x_mat4_mul(a, b))
M4X_UPDATING_OPERATOR(*, m4x_mat4, m4x_affine, m4x_mat4_mul_affine(a, b))
M4X_UPDATING_OPERATOR(*, m4x_affine, m4x_affine, m4x_affine_mul(a, b))
M4X_UPDATING_OPERATOR(*, m4x_dmat4, m4x_dmat4, m4x_dmat4_mul(a, b))
M4X_OPERATOR(*, m4x_vec4, m4x_mat4, m4x_vec4, m4x_mat4_transform(a, b))
M4X_OPERATOR(*, m4x_vec3, m4x_quat, m4x_vec3, m4x_quat_rotate(a, b))

M4X_EQUALITY(m4x_vec2, a.x == b.x && a.y == b.y)
M4X_EQUALITY(m4x_vec3, a.x == b.x && a.y == b.y && a.z == b.z)
M4X_EQUALITY(m4x_dvec3, a.x == b.x && a.y == b.y && a.z == b.z)
M4X_EQUALITY(m4x_vec4, a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w)
M4X_EQUALITY(m4x_quat, a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w)
M4X_EQUALITY(m4x_mat4, m4x_same_scalars(a.m, b.m))
M4X_EQUALITY(m4x_dmat4, m4x_same_scalars(a.m, b.m))
M4X_EQUALITY(m4x_affine, m4x_same_scalars(a.rows[0], b.rows[0]) &&
                             m4x_same_scalars(a.rows[1], b.rows[1]) &&
                             m4x_same_scalars(a.rows[2], b.rows[2]))

#undef M4X_OPERATOR
#undef M4X_UPDATING_OPERATOR
#undef M4X_VECTOR_OPERATORS
#undef M4X_COMPONENT_OPERATORS
#undef M4X_EQUALITY
/** @endcond */

#endif
