#define M4X_ISA M4X_ISA_SIMDE
#include "../backend.h"

#ifdef M4X_HAS_SIMDE
/* On x86 SIMDe would only repeat the sse2 back end, and on ARMv7 it divides by estimate. */
#if defined(M4X_ARCH_X86) || defined(M4X_ARCH_ARM32)
#define SIMDE_NO_NATIVE
#endif
#include "../kernels/all.h"

const m4x_backend m4x_backend_simde = BACKEND("simde");
#endif
