#!/usr/bin/env bash
# find_package and pkg-config, static and shared, from a moved prefix and from a CPack archive.
. "$(dirname "$0")/common.sh"

use_prefix() {
    run_consumer "$1-consumer" -DCMAKE_PREFIX_PATH="$PWD/$1"
    export PKG_CONFIG_PATH=$(dirname "$(find "$PWD/$1" -name mat4x.pc)")
    cc -O2 consumer/main.c $(pkg-config --cflags --libs 'mat4x >= 0.1') -o "$1-program"
    LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. "./$1-program"
}

cmake --install "$build" --prefix first >/dev/null
use_prefix first
mv first moved
use_prefix moved

cpack --config "$build/CPackConfig.cmake" -B archive >/dev/null
mkdir unpacked
tar -xf archive/mat4x-*.tar.gz -C unpacked --strip-components=1
use_prefix unpacked

# The installed headers know that this one is reproducible.
cmake -S "$root" -B shared-build -G Ninja -DMAT4X_BUILD_TESTS=OFF -DBUILD_SHARED_LIBS=ON \
    -DMAT4X_REPRODUCIBLE=ON >/dev/null
cmake --build shared-build -- --quiet
cmake --install shared-build --prefix shared >/dev/null
use_prefix shared
only_exports_m4x --dynamic shared-build/libmat4x.so
readelf -d shared-build/libmat4x.so | grep 'SONAME.*libmat4x\.so\.0\.1'
