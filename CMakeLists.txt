cmake_minimum_required(VERSION 3.21)

file(READ include/mat4x/config.h config_header)
string(REGEX MATCH "MAJOR ([0-9]+).*MINOR ([0-9]+).*PATCH ([0-9]+)" _ "${config_header}")
project(mat4x VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3} LANGUAGES C
        DESCRIPTION "4x4 transform maths for game engines")

option(MAT4X_REPRODUCIBLE "Give the same bits on every CPU and compiler" OFF)
option(MAT4X_FORCE_SCALAR "Use plain C for single values and arrays, for debugging" OFF)
option(MAT4X_WITH_SIMDE "Also build the simde back end on x86 and ARM" OFF)
option(MAT4X_OPTIMIZE_DEBUG "Optimise the library in Debug builds too" ON)
option(MAT4X_WERROR "Treat compiler warnings as errors" OFF)
option(MAT4X_BUILD_TESTS "Build the tests, which need Criterion" ${PROJECT_IS_TOP_LEVEL})
option(MAT4X_BUILD_BENCH "Build the benchmark, which needs the libraries that it compares" OFF)
option(MAT4X_BUILD_EXAMPLES "Build the demo, which needs Assimp and stb" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/warnings.cmake)
include(cmake/library.cmake)
include(cmake/install.cmake)

if(MAT4X_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAT4X_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(MAT4X_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
