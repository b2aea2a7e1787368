#!/usr/bin/env bash
# add_subdirectory under a parent's fast-math and Debug build, and FetchContent.
. "$(dirname "$0")/common.sh"

run_consumer subdirectory -DSUBDIRECTORY="$root" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-ffast-math
grep -q '"command".* -O2 .*scalar\.c' subdirectory/compile_commands.json ||
    fail "the kernels of a Debug build are not optimised"

git init -q -b main repository
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,include,src} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm test
run_consumer fetched -DREPOSITORY="file://$PWD/repository" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON -DMAT4X_FORCE_SCALAR=ON
