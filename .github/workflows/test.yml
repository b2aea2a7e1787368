# Copy this into a project that builds mat4x, and keep the jobs for the platforms that you ship.
name: test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  emulated:
    runs-on: ubuntu-24.04
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        target: [aarch64, armhf, riscv64, ppc64le, s390x, i686, windows, wasm32]
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test ${{ matrix.target }} ${{ matrix.target }}-reproducible

  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test host reproducible clang sanitize x86_64 builds

  # Without Criterion, the golden hashes show that these give the bits that the suite has checked.
  golden:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, windows-latest]
        reproducible: ["OFF", "ON"]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -DMAT4X_TEST_SUITE=OFF -DMAT4X_REPRODUCIBLE=${{ matrix.reproducible }}
      - run: cmake --build build --config Release
      - run: ctest --test-dir build --build-config Release --output-on-failure
