#define M4X_ISA M4X_ISA_NEON
#include "../backend.h"

#ifdef M4X_HAS_NEON
#ifdef M4X_NEON_IS_OPTIONAL
#pragma GCC target("fpu=neon")
#endif
#include "../kernels/all.h"

const m4x_backend m4x_backend_neon = BACKEND("neon");
#endif
