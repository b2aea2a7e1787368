# How the tests run under an emulator.

# QEMU's settings go in the environment, which Criterion's workers inherit.
set(qemu_environment "")
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "qemu")
  find_program(MAT4X_QEMU ${CMAKE_CROSSCOMPILING_EMULATOR} REQUIRED)
  # The loader and the C library must come from one place, or the program spins for ever.
  if(MAT4X_CRITERION_SYSROOT)
    set(qemu_environment QEMU_LD_PREFIX=${MAT4X_CRITERION_SYSROOT})
  else()
    target_link_options(operations INTERFACE -static)
  endif()
  list(APPEND qemu_environment TEST_QEMU=${MAT4X_QEMU})
  set_tests_properties(golden PROPERTIES ENVIRONMENT "${qemu_environment}")
endif()

# Two programs that start together race to create Wine's prefix.
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "wine")
  set_tests_properties(golden PROPERTIES RUN_SERIAL ON)
endif()
