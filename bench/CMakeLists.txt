# Each topic's folder has its workloads and one file for each contestant. gemm/ and neon/ are
# programs of their own.
enable_language(CXX)
find_package(Eigen3 REQUIRED NO_MODULE)

set(flags_NATIVE -O3 -march=native)
set(flags_O2 -O2)
set(flags_O0 -O0)
set(tiers NATIVE O2)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(flags_V3 -O3 -march=x86-64-v3)
  set(widest_vectors -mprefer-vector-width=512)
  list(APPEND tiers V3)
endif()

file(GLOB harness CONFIGURE_DEPENDS harness/*.c)
add_executable(bench ${harness} ../tests/support/random.c)
target_link_libraries(bench PRIVATE mat4x)

# Builds every topic's `file` at each of the tiers that follow.
function(add_contestant name file)
  file(GLOB sources CONFIGURE_DEPENDS */${file})
  foreach(tier IN LISTS ARGN)
    set(target bench_${name}_${tier})
    add_library(${target} OBJECT ${sources})
    target_link_libraries(${target} PRIVATE mat4x Eigen3::Eigen)
    if(NOT name STREQUAL array) # whose tier only picks the back end: the program is portable
      target_compile_options(${target} PRIVATE ${flags_${tier}} -falign-loops=64)
    endif()
    target_compile_definitions(${target} PRIVATE CONTESTANT="${name}" TIER=TIER_${tier}
      CGLM_ALL_UNALIGNED GLM_FORCE_INTRINSICS GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_ENABLE_EXPERIMENTAL
      glm=glm_${tier} Eigen=Eigen_${tier}) # or the linker would merge the tiers' templates
    target_link_libraries(bench PRIVATE ${target})
  endforeach()
endfunction()

add_contestant(array arrays.c ${tiers})
add_contestant(mat4x singles.c ${tiers} O0)
add_contestant(cglm cglm.c ${tiers} O0)
add_contestant(glm glm.cpp ${tiers})
add_contestant(eigen eigen.cpp ${tiers})
add_contestant(plain plain.c NATIVE)
add_contestant(limit workloads.c NATIVE)
target_compile_options(bench_plain_NATIVE PRIVATE ${widest_vectors})

# GCC 12 warns about its own AVX-512 header, as Eigen uses it.
target_compile_options(bench_eigen_NATIVE PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_subdirectory(gemm)
