#define M4X_ISA M4X_ISA_AVX2
#include "../backend.h"

#ifdef M4X_HAS_X86
#include "target.h"

BEGIN_TARGET("avx2,fma")
#include "../kernels/all.h"

const m4x_backend m4x_backend_avx2 = BACKEND("avx2");
END_TARGET
#endif
