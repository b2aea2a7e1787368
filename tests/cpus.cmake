# Runs the suite on QEMU's `model`, where the library must choose `backend`.
function(add_cpu_test name model backend)
  add_test(NAME cpu-${name} COMMAND ${MAT4X_QEMU} $<TARGET_FILE:suite> ${ARGN})
  set_tests_properties(cpu-${name} PROPERTIES
    FAIL_REGULAR_EXPRESSION "Tested: 0 "
    TIMEOUT 300
    ENVIRONMENT "${qemu_environment};TEST_QEMU=${MAT4X_QEMU};QEMU_CPU=${model};TEST_BACKEND=${backend}")
endfunction()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  find_program(MAT4X_QEMU qemu-x86_64 REQUIRED)
  set(haswell Haswell-noTSX,-pcid,-x2apic,-tsc-deadline,-invpcid)
  set(only_dispatch "--filter=dispatch/*") # the full suite runs once for each best back end
  add_cpu_test(sse2-only qemu64,-sse3 sse2)
  add_cpu_test(nehalem Nehalem sse2 ${only_dispatch})
  add_cpu_test(sandy-bridge SandyBridge,-x2apic,-tsc-deadline avx)
  add_cpu_test(haswell ${haswell} avx2)
  add_cpu_test(haswell-without-fma ${haswell},-fma avx ${only_dispatch})
  add_cpu_test(haswell-without-xsave ${haswell},-xsave sse2 ${only_dispatch})
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL arm)
  add_cpu_test(without-neon cortex-a9,neon=off simde)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL i686 AND NOT MAT4X_REPRODUCIBLE)
  add_test(NAME cpu-without-sse2 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/builds/x87.sh)
endif()
