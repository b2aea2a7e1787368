#!/usr/bin/env bash
# add_subdirectory under a parent's fast-math and Debug build, a build for size, and FetchContent.
. "$(dirname "$0")/common.sh"

run_consumer subdirectory -DSUBDIRECTORY="$root" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-ffast-math
grep -q '"command".* -O2 .*scalar\.c' subdirectory/compile_commands.json ||
    fail "the kernels of a Debug build are not optimised"

if [[ $(uname -m) == x86_64 ]]; then
    cmake -S "$root" -B small -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DMAT4X_BUILD_TESTS=OFF >/dev/null
    object=CMakeFiles/mat4x.dir/src/x86/avx.c.o
    cmake --build small --target $object -- --quiet
    objdump -d small/$object | grep vzeroupper >/dev/null ||
        fail "a build for size leaves the wide registers dirty"
fi

git init -q -b main repository
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,include,src} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm test
run_consumer fetched -DREPOSITORY="file://$PWD/repository" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON -DMAT4X_FORCE_SCALAR=ON
