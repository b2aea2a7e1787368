#!/usr/bin/env bash
# The sources need no flag, and keep their bits under LTO and the host's whole instruction set.
. "$(dirname "$0")/common.sh"

golden=("$root"/tests/{golden.c,operations/*.c,callers/*.c,support/random.c})
for compiler in gcc "clang-19 -fuse-ld=lld"; do
    rm -f ./*.o
    ${compiler% *} -O2 -flto -march=native -ffp-contract=off -I"$root/include" -c "${golden[@]}"
    $compiler -O2 -flto -march=native -I"$root/include" "${sources[@]}" ./*.o -lm -o golden
    ./golden
done

cc -I"$root/include" "${sources[@]}" consumer/main.c -lm -o no_flags
./no_flags
