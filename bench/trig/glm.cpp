/* For scalars, GLM calls the C library, as cglm and Eigen do. */
#include "../harness/entry.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>

UNARY(sin, float, float, *out = glm::sin(*a))
UNARY(cos, float, float, *out = glm::cos(*a))
UNARY(sincos, glm::packed_vec2, float, *out = glm::packed_vec2(glm::sin(*a), glm::cos(*a)))
UNARY(tan, float, float, *out = glm::tan(*a))
UNARY(asin, float, float, *out = glm::asin(*a))
UNARY(acos, float, float, *out = glm::acos(*a))
PAIRWISE(atan2, float, float, float, *out = glm::atan(*a, *b))
UNARY(radians, float, float, *out = glm::radians(*a))
UNARY(degrees, float, float, *out = glm::degrees(*a))

CHAIN(sin_chain, a, float, b, float, *out = glm::sin(*a + *b))
CHAIN(acos_chain, a, float, b, float, *out = glm::acos(*a * (*b * 0.3f)))
CHAIN(atan2_chain, a, float, b, float, *out = glm::atan(*b, *a))
