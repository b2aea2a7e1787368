/* CPUID says what the CPU has, and XCR0 which registers the operating system saves. */
#ifndef M4X_SRC_X86_DETECT_H
#define M4X_SRC_X86_DETECT_H

#include "../library.h"

#if M4X_GNU
#include <cpuid.h>
#else
#include <intrin.h>
#endif

#define LEAF1_EDX_SSE2 (1u << 26)
#define LEAF1_ECX_FMA (1u << 12)
#define LEAF1_ECX_OSXSAVE (1u << 27)
#define LEAF1_ECX_AVX (1u << 28)
#define LEAF7_EBX_AVX2 (1u << 5)
#define LEAF7_EBX_AVX512_F_DQ_VL (1u << 16 | 1u << 17 | 1u << 31)
#define XCR0_XMM_YMM 0x06u
#define XCR0_MASKS_ZMM 0xE0u

typedef struct cpuid_leaf {
    uint32_t eax, ebx, ecx, edx;
} cpuid_leaf;

/* All zeros for a leaf that the CPU lacks. */
static cpuid_leaf read_leaf(uint32_t number) {
    cpuid_leaf leaf = {0, 0, 0, 0};
#if M4X_GNU
    __get_cpuid_count(number, 0, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
#else
    int words[4];
    __cpuid(words, 0);
    if ((uint32_t)words[0] >= number) {
        __cpuidex(words, (int)number, 0);
        M4X_MEMCPY(&leaf, words, sizeof leaf);
    }
#endif
    return leaf;
}

/* Faults unless OSXSAVE is set. */
static uint32_t read_xcr0(void) {
#if M4X_GNU
    uint32_t low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
#else
    return (uint32_t)_xgetbv(0);
#endif
}

static bool has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

#ifdef __APPLE__
int sysctlbyname(const char *name, void *value, size_t *size, void *new_value, size_t new_size);

/* macOS sets those bits of XCR0 only once a thread has used the registers. */
static bool os_saves_avx512(void) {
    int supported = 0;
    size_t size = sizeof supported;
    return sysctlbyname("hw.optional.avx512f", &supported, &size, NULL, 0) == 0 && supported;
}
#else
static bool os_saves_avx512(void) { return has_all(read_xcr0(), XCR0_MASKS_ZMM); }
#endif

static int detect_x86_isa(void) {
    const cpuid_leaf basic = read_leaf(1);
    if (!has_all(basic.edx, LEAF1_EDX_SSE2)) {
        return M4X_ISA_SIMDE;
    }
    if (!has_all(basic.ecx, LEAF1_ECX_OSXSAVE | LEAF1_ECX_AVX) ||
        !has_all(read_xcr0(), XCR0_XMM_YMM)) {
        return M4X_ISA_SSE2;
    }
    const cpuid_leaf extended = read_leaf(7);
    if (!has_all(basic.ecx, LEAF1_ECX_FMA) || !has_all(extended.ebx, LEAF7_EBX_AVX2)) {
        return M4X_ISA_AVX;
    }
    if (!has_all(extended.ebx, LEAF7_EBX_AVX512_F_DQ_VL) || !os_saves_avx512()) {
        return M4X_ISA_AVX2;
    }
    return M4X_ISA_AVX512;
}

#endif
