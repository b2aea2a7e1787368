#!/usr/bin/env bash
# A 32-bit x86 build with no flags runs on a CPU without SSE2, and uses AVX2 where it can.
. "$(dirname "$0")/common.sh"

i686-linux-gnu-gcc -O2 -static -I"$root/include" "${sources[@]}" consumer/main.c -lm -o program
old=$(qemu-i386 -cpu pentium3 ./program)
new=$(qemu-i386 -cpu max ./program)
[[ $old == scalar && $new == avx* ]] || fail "chose $old and $new"
