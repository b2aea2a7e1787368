/* The rare affine inverses and normals that floats cannot be trusted with. */
#include "library.h"

#include <mat4x/affine.h>

bool m4x_affine_inverse_slow(m4x_affine *out, const m4x_affine *a) {
    m4x_mat4 m = m4x_mat4_from_affine(*a);
    const bool invertible = m4x_mat4_inverse_slow(&m, &m);
    *out = m4x_affine_from_mat4(m);
    return invertible;
}

/* Writes `v` at unit length, or returns false if it is zero. */
static bool find_direction(m4x_vec3 *out, const double *v) {
    double largest = 0;
    for (size_t i = 0; i < 3; i++) {
        const double size = v[i] < 0 ? -v[i] : v[i];
        largest = size <= largest ? largest : size;
    }
    if (largest <= 0) {
        return false;
    }
    M4X_UNROLL
    for (size_t i = 0; i < 3; i++) {
        volatile double divisor = largest; /* or Clang may divide before the test */
        ((float *)out)[i] = (float)(v[i] / divisor);
    }
    *out = m4x_vec3_normalize(*out);
    return true;
}

m4x_vec3 m4x_mat4_transform_normal_slow(const m4x_mat4 *m, m4x_vec3 n) {
    const double weights[3] = {n.x, n.y, n.z};
    double normal[3] = {0}, carried[3] = {0}, determinant = 0;
    for (size_t column = 0; column < 3; column++) {
        const float *const a = m->m + 4 * column, *const b = m->m + 4 * ((column + 1) % 3),
                           *const c = m->m + 4 * ((column + 2) % 3);
        for (size_t row = 0; row < 3; row++) {
            const size_t i = (row + 1) % 3, j = (row + 2) % 3;
            const double cofactor = (double)b[i] * c[j] - (double)b[j] * c[i];
            normal[row] += cofactor * weights[column];
            carried[row] += a[row] * weights[column];
            determinant += column == 0 ? cofactor * a[row] : 0;
        }
    }
    m4x_vec3 result;
    if (find_direction(&result, normal)) {
        return determinant < 0 ? m4x_vec3_negate(result) : result;
    }
    return find_direction(&result, carried) ? result : m4x_vec3_normalize(n);
}
