#!/usr/bin/env bash
# Compiles the library for platforms whose SDK is not here. Nothing is linked or run.
. "$(dirname "$0")/common.sh"

compile() {
    echo "$1"
    clang-19 --target="$1" "${@:3}" -I"$root/include" -Werror -c -- "${sources[@]}"
    grep -qa "m4x_backend_$2" "$2".o* && grep -qa "m4x_backend_$2" dispatch.o* || fail "no $2 back end"
    rm ./*.o*
}

gnu=(-O1 -ffreestanding -nostdlibinc -std=c11 "${warnings[@]}")
compile aarch64-linux-android21 neon "${gnu[@]}"
compile armv7a-linux-androideabi21 neon "${gnu[@]}" -fno-lax-vector-conversions
compile arm64-apple-ios13 neon "${gnu[@]}"
compile arm64-apple-macos11 neon "${gnu[@]}"
compile x86_64-apple-macos11 avx512 "${gnu[@]}"

microsoft=(--driver-mode=cl /O1 /W4 /std:c11 /clang:-ffreestanding)
compile x86_64-pc-windows-msvc avx512 "${microsoft[@]}"
compile aarch64-pc-windows-msvc neon "${microsoft[@]}"
compile arm64ec-pc-windows-msvc neon "${microsoft[@]}"
