#define M4X_ISA M4X_ISA_AVX512
#include "../backend.h"

#ifdef M4X_HAS_X86
#include "target.h"

BEGIN_TARGET("avx2,fma,avx512f,avx512dq,avx512vl")
#include "../kernels/all.h"

const m4x_backend m4x_backend_avx512 = BACKEND("avx512");
END_TARGET
#endif
