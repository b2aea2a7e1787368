# The program that model.py traces: the array calls and cglm, built for AArch64.
include(${PROJECT_SOURCE_DIR}/cmake/portable_headers.cmake)
mat4x_find_portable_headers(cglm_headers cglm cglm.h libcglm-dev)

add_executable(trace trace.c ../harness/data.c ../harness/registry.c ../../tests/support/random.c)
target_link_options(trace PRIVATE -static)
target_link_libraries(trace PRIVATE mat4x)

foreach(pair IN ITEMS "array;arrays.c" "cglm;cglm.c" "limit;workloads.c")
  list(POP_FRONT pair name file)
  file(GLOB sources CONFIGURE_DEPENDS ../*/${file})
  add_library(trace_${name} OBJECT ${sources})
  target_include_directories(trace_${name} SYSTEM PRIVATE ${cglm_headers})
  target_compile_definitions(trace_${name} PRIVATE CONTESTANT="${name}" TIER=TIER_NATIVE CGLM_ALL_UNALIGNED)
  target_link_libraries(trace_${name} PRIVATE mat4x)
  target_link_libraries(trace PRIVATE trace_${name})
endforeach()
