#define M4X_ISA M4X_ISA_SCALAR
#define M4X_FOR_SIZE
#include "../backend.h"

#include "../kernels/all.h"

const m4x_backend m4x_backend_scalar = BACKEND("scalar");
