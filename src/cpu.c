#include "library.h"

#include "cpu.h"

#if defined(M4X_HAS_X86)

#include "x86/detect.h"

int m4x_cpu_isa(void) { return detect_x86_isa(); }

#elif defined(M4X_NEON_IS_OPTIONAL)

#include <sys/auxv.h>

int m4x_cpu_isa(void) {
    return getauxval(AT_HWCAP) & HWCAP_ARM_NEON ? M4X_ISA_NEON : M4X_ISA_SIMDE;
}

#else

int m4x_cpu_isa(void) {
    return M4X_ISA_NEON;
} /* the compiler's baseline covers all that was built */

#endif
