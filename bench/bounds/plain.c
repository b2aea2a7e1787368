/* The obvious C, without branches, for the compiler to vectorise. */
#include "loops.h"

#include <float.h>
#include <math.h>

typedef float vec3[3], sphere[4], aabb[2][3], frustum[6][4], mat4[16], affine[12];

#define INLINE __attribute__((always_inline)) static inline
#define EMPTY                                                         \
    {                                                                 \
        {FLT_MAX, FLT_MAX, FLT_MAX}, { -FLT_MAX, -FLT_MAX, -FLT_MAX } \
    }
#define ENTRY_OF(m, row, column) (m)[by_rows ? 4 * (row) + (column) : (row) + 4 * (column)]

INLINE float larger(float a, float b) { return a > b ? a : b; }

INLINE int is_visible(frustum planes, const vec3 low, const vec3 high, float radius) {
    int visible = 1;
    for (int i = 0; i < 6; i++) {
        float distance = planes[i][3];
        for (int axis = 0; axis < 3; axis++) {
            distance += planes[i][axis] * (planes[i][axis] < 0 ? low : high)[axis];
        }
        visible &= distance >= -radius;
    }
    return visible;
}

INLINE void grow(aabb box, const vec3 p) {
    for (int axis = 0; axis < 3; axis++) {
        box[0][axis] = p[axis] < box[0][axis] ? p[axis] : box[0][axis];
        box[1][axis] = larger(p[axis], box[1][axis]);
    }
}

INLINE void transform_box(aabb out, const float *m, int by_rows, aabb box) {
    for (int row = 0; row < 3; row++) {
        float center = ENTRY_OF(m, row, 3), extent = 0;
        for (int i = 0; i < 3; i++) {
            center += ENTRY_OF(m, row, i) * ((box[1][i] + box[0][i]) / 2);
            extent += fabsf(ENTRY_OF(m, row, i)) * ((box[1][i] - box[0][i]) / 2);
        }
        out[0][row] = center - extent;
        out[1][row] = center + extent;
    }
}

INLINE void transform_sphere(sphere out, const float *m, int by_rows, const sphere s) {
    float square = 0;
    for (int i = 0; i < 3; i++) {
        float sum = 0;
        out[i] = ENTRY_OF(m, i, 3);
        for (int k = 0; k < 3; k++) {
            out[i] += ENTRY_OF(m, i, k) * s[k];
            sum += fabsf(ENTRY_OF(m, 0, i) * ENTRY_OF(m, 0, k) +
                         ENTRY_OF(m, 1, i) * ENTRY_OF(m, 1, k) +
                         ENTRY_OF(m, 2, i) * ENTRY_OF(m, 2, k));
        }
        square = larger(sum, square);
    }
    out[3] = s[3] * sqrtf(square);
}

CULL(cull_aabbs, frustum, aabb, (size_t)is_visible(*a, (*b)[0], (*b)[1], 0))
CULL(cull_spheres, frustum, sphere, (size_t)is_visible(*a, *b, *b, (*b)[3]))
ENCLOSE(enclose, aabb, EMPTY, vec3, grow(box, *b))
PAIRWISE(mat4_aabb, aabb, mat4, aabb, transform_box(*out, *a, 0, *b))
PAIRWISE(affine_aabb, aabb, affine, aabb, transform_box(*out, *a, 1, *b))
PAIRWISE(mat4_sphere, sphere, mat4, sphere, transform_sphere(*out, *a, 0, *b))
PAIRWISE(affine_sphere, sphere, affine, sphere, transform_sphere(*out, *a, 1, *b))
