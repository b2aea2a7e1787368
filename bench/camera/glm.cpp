#include "camera.h"

#include <glm/ext.hpp>

using glm::mat4;
using glm::packed_vec3;
using glm::vec4;

#define MATRICES *(mat4 *)a->view, *(mat4 *)a->projection, *(vec4 *)a->viewport
#define VEC3(field) (*(packed_vec3 *)a->field)
#define LOOK_AT mat4(glm::lookAt(VEC3(eye), VEC3(target), VEC3(up)))

UNARY(look_at, mat4, camera, *out = LOOK_AT)
UNARY(look_at_inverse, mat4, camera, *out = glm::affineInverse(LOOK_AT))
UNARY(perspective, mat4, camera, *out = glm::perspective(LENS))
UNARY(off_center, mat4, camera, *out = glm::frustum(EDGES))
UNARY(orthographic, mat4, camera, *out = glm::ortho(EDGES))
UNARY(projection_inverse, mat4, mat4, *out = glm::inverse(*a))
UNARY(prerotate, mat4, mat4, *out = mat4(0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1) * *a)
UNARY(to_window, packed_vec3, camera, *out = glm::project(glm::vec3(VEC3(point)), MATRICES))
UNARY(unproject, packed_vec3, camera, *out = glm::unProject(glm::vec3(VEC3(window)), MATRICES))

CHAIN(projection_inverse_chain, a, mat4, b, mat4, *out = glm::inverse(*a))
