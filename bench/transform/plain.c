/* The obvious C, for the compiler to vectorise. */
#include "../affine/plain.h"

typedef float mat4[16];

UNARY(from_trs, mat4, trs, compose(*out, 1, 4, a); (*out)[3] = (*out)[7] = (*out)[11] = 0;
      (*out)[15] = 1)
