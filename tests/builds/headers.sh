#!/usr/bin/env bash
# Each header compiles alone as C and C++, and beside other libraries' headers.
. "$(dirname "$0")/common.sh"

compile() { "$@" -I"$root/include" "${warnings[@]}" -fsyntax-only; }

for header in "$root"/include/mat4x/*.h*; do
    printf '#include <mat4x/%s>\nint used;\n' "${header##*/}" >"alone_${header##*/}.cpp"
done
cat >beside.cpp <<'SOURCE'
#include <cglm/cglm.h>
#ifdef __cplusplus
#include <glm/glm.hpp>
#include <mat4x/mat4x.hpp>
#endif
#include <mat4x/mat4x.h>
SOURCE
cat >windows.cpp <<'SOURCE'
#define near
#define far
#define small char
#define min(a, b) windows_min
#define max(a, b) windows_max
#include <mat4x/mat4x.h>
SOURCE

other_flags=(-O0 "-O2 -ffast-math" "-O2 -DM4X_FORCE_SCALAR" "-O2 -DMAT4X_REPRODUCIBLE")
if [[ $(uname -m) == x86_64 ]]; then other_flags+=("-O2 -march=x86-64-v"{3,4}); fi

for compiler in gcc clang-19; do
    compile $compiler -O2 -std=c11 -x c alone_*.h.cpp beside.cpp windows.cpp
    for standard in 11 14 17 20; do
        compile $compiler -O2 -std=c++$standard alone_*.cpp
    done
    compile $compiler -O2 -std=c++17 beside.cpp windows.cpp
    for flags in "${other_flags[@]}"; do
        compile $compiler $flags -std=c11 -x c alone_mat4x.h.cpp
        compile $compiler $flags -std=c++11 alone_mat4x.hpp.cpp
    done
done
