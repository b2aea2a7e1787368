#include "../harness/entry.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>

using glm::mat4;
using glm::packed_vec3;
using glm::vec4;

PAIRWISE(mul, mat4, mat4, mat4, *out = *a * *b)
ONE_WITH_MANY(premul, mat4, mat4, mat4, *out = *a * *b)
MANY_WITH_ONE(postmul, mat4, mat4, mat4, *out = *a * *b)
PAIRWISE(mul_transposed, mat4, mat4, mat4, *out = *a * glm::transpose(*b))
UNARY(transpose, mat4, mat4, *out = glm::transpose(*a))
UNARY(determinant, float, mat4, *out = glm::determinant(*a))
UNARY(inverse, mat4, mat4, *out = glm::inverse(*a))
UNARY(inverse_unchecked, mat4, mat4, *out = glm::inverse(*a))
ONE_WITH_MANY(vec4, vec4, mat4, vec4, *out = *a * *b)
ONE_WITH_MANY(point, packed_vec3, mat4, packed_vec3, *out = packed_vec3(*a * vec4(*b, 1)))
ONE_WITH_MANY(direction, packed_vec3, mat4, packed_vec3, *out = packed_vec3(*a * vec4(*b, 0)))
ONE_WITH_MANY(project, packed_vec3, mat4, packed_vec3, const vec4 clip = *a * vec4(*b, 1);
              *out = packed_vec3(clip / clip.w))

CHAIN(mul_chain_a, a, mat4, b, mat4, *out = *a * *b)
CHAIN(mul_chain_b, b, mat4, a, mat4, *out = *a * *b)
CHAIN(inverse_chain, a, mat4, b, mat4, *out = glm::inverse(*a))
CHAIN(vec4_chain, b, vec4, a, mat4, *out = *a * *b)
CHAIN(point_chain, b, packed_vec3, a, mat4, *out = packed_vec3(*a * vec4(*b, 1)))

IN_PLACE(premul_in_place, mat4, mat4, *out = *a * *out)
IN_PLACE(inverse_in_place, mat4, mat4, *out = glm::inverse(*out))
IN_PLACE(point_in_place, packed_vec3, mat4, *out = packed_vec3(*a * vec4(*out, 1)))
