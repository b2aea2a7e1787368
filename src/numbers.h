/* Small operations on single sizes and doubles. */
#ifndef M4X_SRC_NUMBERS_H
#define M4X_SRC_NUMBERS_H

#include <mat4x/detail/isa.h>

#if M4X_GNU
#define C_MATH(function) __builtin_##function
#else
#include <math.h>
#define C_MATH(function) function
#endif

M4X_FORCE_INLINE size_t round_up(size_t x, size_t power_of_two) {
    return (x + power_of_two - 1) & (0 - power_of_two);
}

M4X_FORCE_INLINE size_t lesser(size_t a, size_t b) { return a < b ? a : b; }

M4X_FORCE_INLINE size_t greater(size_t a, size_t b) { return a > b ? a : b; }

M4X_FORCE_INLINE double square_root(double x) { return C_MATH(sqrt)(x); }

M4X_FORCE_INLINE double magnitude(double x) { return C_MATH(fabs)(x); }

M4X_FORCE_INLINE uint64_t bits_of(double x) {
    uint64_t bits;
    M4X_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

#endif
