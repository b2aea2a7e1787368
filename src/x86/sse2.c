#define M4X_ISA M4X_ISA_SSE2
#include "../backend.h"

#ifdef M4X_HAS_X86
#include "target.h"

BEGIN_TARGET("sse2")
#include "../kernels/all.h"

const m4x_backend m4x_backend_sse2 = BACKEND("sse2");
END_TARGET
#endif
