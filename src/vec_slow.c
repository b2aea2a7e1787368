/* Lengths and directions of vectors whose squares leave float's range, but not double's. */
#include "library.h"

#include "numbers.h"

#include <mat4x/vec.h>

static double length_of(double x, double y, double z, double w) {
    return square_root((x * x + y * y) + (z * z + w * w));
}

float m4x_length_slow(float x, float y, float z, float w) { return (float)length_of(x, y, z, w); }

m4x_vec4 m4x_normalize_slow(float x, float y, float z, float w) {
    const double length = length_of(x, y, z, w) + DBL_MIN; /* zero stays zero */
    return (m4x_vec4){(float)(x / length), (float)(y / length), (float)(z / length),
                      (float)(w / length)};
}
