#include "../harness/entry.h"

#include <mat4x/mat4x.h>

UNARY(sin, float, float, *out = m4x_sin(*a))
UNARY(cos, float, float, *out = m4x_cos(*a))
UNARY(sincos, m4x_sine_cosine, float, *out = m4x_sincos(*a))
UNARY(tan, float, float, *out = m4x_tan(*a))
UNARY(asin, float, float, *out = m4x_asin(*a))
UNARY(acos, float, float, *out = m4x_acos(*a))
PAIRWISE(atan2, float, float, float, *out = m4x_atan2(*a, *b))
UNARY(radians, float, float, *out = m4x_radians(*a))
UNARY(degrees, float, float, *out = m4x_degrees(*a))

CHAIN(sin_chain, a, float, b, float, *out = m4x_sin(*a + *b))
CHAIN(acos_chain, a, float, b, float, *out = m4x_acos(*a * (*b * 0.3f)))
CHAIN(atan2_chain, a, float, b, float, *out = m4x_atan2(*b, *a))
