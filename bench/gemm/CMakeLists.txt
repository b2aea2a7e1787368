find_package(PkgConfig REQUIRED)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)

add_library(bench_gemm_native OBJECT eigen_product.cpp peak.c plain_product.c)
target_link_libraries(bench_gemm_native PRIVATE Eigen3::Eigen)
target_compile_options(bench_gemm_native PRIVATE ${flags_NATIVE} ${widest_vectors} -ffp-contract=fast)
# GCC 12 finds fault with its own AVX-512 intrinsics as Eigen uses them.
set_source_files_properties(eigen_product.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_executable(bench-gemm main.c measure.c report.c libraries.c ../../tests/support/random.c)
target_link_libraries(bench-gemm PRIVATE mat4x bench_gemm_native PkgConfig::openblas)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64) # Debian has LIBXSMM for nothing else
  pkg_check_modules(libxsmm REQUIRED IMPORTED_TARGET libxsmm)
  target_link_libraries(bench-gemm PRIVATE PkgConfig::libxsmm PkgConfig::openblas)
  target_compile_definitions(bench-gemm PRIVATE HAVE_LIBXSMM)
endif()
