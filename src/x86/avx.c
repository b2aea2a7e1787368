#define M4X_ISA M4X_ISA_AVX
#include "../backend.h"

#ifdef M4X_HAS_X86
#include "target.h"

BEGIN_TARGET("avx")
#include "../kernels/all.h"

const m4x_backend m4x_backend_avx = BACKEND("avx");
END_TARGET
#endif
