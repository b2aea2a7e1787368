/* The rare path of the normal matrix in mat4x/gpu.h. */
#include "library.h"

#include <mat4x/gpu.h>

/* Products of floats are exact in double, and cannot leave its range. */
static m4x_affine scaled_adjugate(const m4x_affine *a) {
    double adjugate[3][3], largest = 0;
    bool finite = true;
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            const float *const b = a->rows[(column + 1) % 3], *const c = a->rows[(column + 2) % 3];
            const size_t i = (row + 1) % 3, j = (row + 2) % 3;
            const double entry = adjugate[row][column] = (double)b[i] * c[j] - (double)b[j] * c[i];
            const double size = entry < 0 ? -entry : entry;
            largest = size > largest ? size : largest;
            finite = finite && size <= DBL_MAX;
        }
    }
    m4x_affine scaled = m4x_affine_identity();
    for (size_t i = 0; i < 9 && finite && largest > 0; i++) {
        scaled.rows[i / 3][i % 3] = (float)(adjugate[i / 3][i % 3] / largest);
    }
    return scaled;
}

void m4x_normal_matrix_slow(m4x_affine *a) {
    m4x_affine inverse;
    *a = m4x_affine_inverse_slow(&inverse, a) ? inverse : scaled_adjugate(a);
    for (size_t row = 0; row < 3; row++) {
        a->rows[row][3] = 0; /* it may be -0 */
    }
}
