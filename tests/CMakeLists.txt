option(MAT4X_TEST_SUITE "Build the Criterion suite, and not only the golden program" ON)
option(MAT4X_TEST_CPUS "Also test under QEMU's models of older CPUs" OFF)
option(MAT4X_TEST_SCRIPTS "Also test other ways to build and use the library" OFF)
option(MAT4X_TEST_OUTSIDE "Also test against cglm, GLM, Vulkan and netlib's DGEMM tester" OFF)

set(CMAKE_C_STANDARD 11)
if(NOT MSVC)
  add_compile_options(-O1 -ffp-contract=off) # quick to build; seeded input is the same everywhere
endif()

add_subdirectory(callers)

file(GLOB operations CONFIGURE_DEPENDS operations/*.c)
add_library(operations STATIC ${operations} support/random.c)
target_link_libraries(operations PUBLIC callers)

add_executable(golden golden.c)
target_link_libraries(golden PRIVATE operations)
add_test(NAME golden COMMAND golden)
include(emulated.cmake)
if(NOT MAT4X_TEST_SUITE)
  return()
endif()

add_subdirectory(runner)
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
add_executable(suite ${tests} support/check.c support/pages.c)
target_link_libraries(suite PRIVATE operations criterion $<$<NOT:$<PLATFORM_ID:Generic>>:pthread>)

add_test(NAME suite COMMAND suite)
set_tests_properties(suite PROPERTIES FAIL_REGULAR_EXPRESSION "Tested: 0 " TIMEOUT 600
                                      ENVIRONMENT "${qemu_environment}")

if(MAT4X_TEST_CPUS)
  include(cpus.cmake)
endif()
if(MAT4X_TEST_SCRIPTS)
  add_subdirectory(builds)
endif()
if(MAT4X_TEST_OUTSIDE)
  add_subdirectory(peers)
  add_subdirectory(vulkan)
  add_subdirectory(netlib)
endif()
