#!/usr/bin/env bash
# Builds that could not keep a promise are refused.
. "$(dirname "$0")/common.sh"

echo '#include <mat4x/mat4x.h>' >empty.c
for compiler in gcc clang-19; do
    cc=($compiler -O2 -I"$root/include")
    refuses "fast-math" "${cc[@]}" -c empty.c -DMAT4X_REPRODUCIBLE -ffast-math
    refuses "fast-math" "${cc[@]}" -c "$root/src/generic/scalar.c" -ffast-math

    # Headers and library that disagree, both ways round.
    link=(-Wl,--gc-sections -fdata-sections -lm)
    refuses built_with_MAT4X_REPRODUCIBLE \
        "${cc[@]}" -DMAT4X_REPRODUCIBLE consumer/main.c "$build/libmat4x.a" "${link[@]}"
    "${cc[@]}" -DMAT4X_REPRODUCIBLE -c "$root/src/same_options.c"
    echo 'int main(void) { return 0; }' >main.c
    "${cc[@]}" -DMAT4X_REPRODUCIBLE main.c empty.c same_options.o "${link[@]}"
    refuses built_without_MAT4X_REPRODUCIBLE "${cc[@]}" main.c empty.c same_options.o "${link[@]}"
done
refuses x87 clang-19 --target=i686-linux-gnu -mno-sse2 -ffreestanding -nostdlibinc -I"$root/include" \
    -c empty.c -DMAT4X_REPRODUCIBLE
