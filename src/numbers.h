/* Small operations on single sizes and doubles. */
#ifndef M4X_SRC_NUMBERS_H
#define M4X_SRC_NUMBERS_H

#include <mat4x/detail/isa.h>

#if !M4X_GNU
#include <math.h>
#endif

M4X_FORCE_INLINE size_t round_up(size_t x, size_t power_of_two) {
    return (x + power_of_two - 1) & (0 - power_of_two);
}

M4X_FORCE_INLINE size_t lesser(size_t a, size_t b) { return a < b ? a : b; }

M4X_FORCE_INLINE size_t greater(size_t a, size_t b) { return a > b ? a : b; }

M4X_FORCE_INLINE double square_root(double x) {
#if M4X_GNU
    return __builtin_sqrt(x);
#else
    return sqrt(x);
#endif
}

M4X_FORCE_INLINE double magnitude(double x) {
#if M4X_GNU
    return __builtin_fabs(x);
#else
    return fabs(x);
#endif
}

M4X_FORCE_INLINE uint64_t bits_of(double x) {
    uint64_t bits;
    M4X_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

#endif
