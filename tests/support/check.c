#include "check.h"

void assert_floats_near(const void *got, const void *want, size_t size, double tolerance,
                        const char *who, const char *file, int line) {
    const float *const a = got, *const b = want;
    for (size_t i = 0; i < size / sizeof(float); i++) {
        cr_assert(a[i] == b[i] || fabs((double)a[i] - b[i]) <= tolerance,
                  "%s:%d: %s: float %u is %.9g, not %.9g", file, line, who, (unsigned)i, a[i],
                  b[i]);
    }
}

bool same_bits(const void *a, const void *b, size_t size) { return memcmp(a, b, size) == 0; }
