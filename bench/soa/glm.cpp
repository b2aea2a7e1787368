#include "layout.h"

#include <glm/glm.hpp>

using glm::mat4;
using glm::vec4;

EACH_MATRIX(soa_mul, mat4, *out = *a * *b)
EACH_MATRIX(soa_inverse, mat4, *out = glm::inverse(*a))
EACH_POINT(mat4, const vec4 p = *a * vec4(b[0], b[count], b[2 * count], 1); out[0] = p.x;
           out[count] = p.y; out[2 * count] = p.z)
