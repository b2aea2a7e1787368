#include "loops.h"

#include <glm/ext.hpp>

using glm::mat3;
using glm::mat3x4; // the rows of an affine transform, or the columns of a padded mat3
using glm::mat4;

UPLOAD(mat4_as_mat4, mat4, mat4, *out = *a)
UPLOAD(mat4_as_rows, mat4, mat4, *out = glm::transpose(*a))
UPLOAD(mat4_as_3x4, mat3x4, mat4, *out = mat3x4(glm::transpose(*a)))
UPLOAD(mat4_as_mat3, mat3x4, mat4, *out = mat3x4(mat3(*a)))
UPLOAD(mat4_as_normals, mat3x4, mat4, *out = mat3x4(glm::inverseTranspose(mat3(*a))))
UPLOAD(affine_as_mat4, mat4, mat3x4, *out = glm::transpose(mat4(*a)))
UPLOAD(affine_as_3x4, mat3x4, mat3x4, *out = *a)
UPLOAD(affine_as_normals, mat3x4, mat3x4, *out = mat3x4(glm::inverse(mat3(*a))))
