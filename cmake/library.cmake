# The library. Every source file compiles on every target: the preprocessor picks the back ends.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(mat4x ${sources})
add_library(mat4x::mat4x ALIAS mat4x)
target_include_directories(mat4x PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(mat4x PROPERTIES
  C_STANDARD 11
  C_EXTENSIONS OFF
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD OFF # each back end compiles the same kernels in a file of its own
  INTERPROCEDURAL_OPTIMIZATION OFF
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# Options that the headers must know too. install.cmake writes them into the installed config.h.
set(header_options "")
if(MAT4X_REPRODUCIBLE)
  list(APPEND header_options MAT4X_REPRODUCIBLE)
endif()
if(MAT4X_FORCE_SCALAR)
  list(APPEND header_options M4X_FORCE_SCALAR)
endif()
if(BUILD_SHARED_LIBS)
  list(APPEND header_options M4X_SHARED)
endif()
target_compile_definitions(mat4x PUBLIC "$<BUILD_INTERFACE:${header_options}>")

# These come after a parent project's flags, and so undo its fast-math. Link-time optimisation
# would let them back in, by inlining the library into the caller.
set(optimize_debug $<AND:$<BOOL:${MAT4X_OPTIMIZE_DEBUG}>,$<NOT:$<BOOL:${MAT4X_FORCE_SCALAR}>>,$<CONFIG:Debug,None,>>)
if(MSVC)
  if(MAT4X_OPTIMIZE_DEBUG)
    string(REGEX REPLACE "[/-]RTC[1csu]+" "" CMAKE_C_FLAGS_DEBUG "${CMAKE_C_FLAGS_DEBUG}") # bars /O2
  endif()
  target_compile_options(mat4x PRIVATE /fp:precise "$<${optimize_debug}:/O2;/Ob2>")
else()
  target_compile_options(mat4x PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto
                                       -ffunction-sections)
  # The kernels unroll themselves, so -O3 only makes them larger. At -O1 and -Os, GCC leaves out
  # vzeroupper, and the caller's SSE code runs several times slower after each AVX kernel.
  set(optimized $<OR:${optimize_debug},$<NOT:$<CONFIG:Debug,None,>>>)
  target_compile_options(mat4x PRIVATE $<${optimized}:-O2>)
  target_link_options(mat4x PRIVATE -fno-fast-math) # or a shared library turns on flush-to-zero
  # Or Clang turns loops over registers into calls, and their arrays stay in memory.
  target_compile_options(mat4x PRIVATE $<$<C_COMPILER_ID:Clang,AppleClang>:-fno-builtin-memcpy>)
  # A hot loop across two cache lines can be 25% slower. Aligning anything else, cooler loops
  # included, only costs space.
  target_compile_options(mat4x PRIVATE
    "$<$<C_COMPILER_ID:GNU>:-fno-align-jumps;-fno-align-functions;--param=align-threshold=8>")
  set(scalar_options "$<$<C_COMPILER_ID:GNU>:-fno-inline-functions;-fno-align-loops>")
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    target_compile_options(mat4x PRIVATE -falign-loops=$<IF:$<C_COMPILER_ID:GNU>,64:48,32>)
    # Five back ends must fit, and few CPUs stop at AVX.
    set_source_files_properties(src/x86/avx.c PROPERTIES
      COMPILE_OPTIONS "$<$<C_COMPILER_ID:GNU>:-fno-align-loops;-fno-tree-ch>")
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|aarch64|arm64)$") # none falls back on scalar
    list(APPEND scalar_options $<${optimized}:$<IF:$<C_COMPILER_ID:Clang,AppleClang>,-Oz,-Os>>)
  endif()
  set_source_files_properties(src/generic/scalar.c PROPERTIES COMPILE_OPTIONS "${scalar_options}")
endif()
if(UNIX)
  target_link_libraries(mat4x PUBLIC m)
endif()

include(CheckCSourceCompiles)
function(mat4x_check_native_target)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_REQUIRED_INCLUDES ${PROJECT_SOURCE_DIR}/include)
  set(CMAKE_REQUIRED_QUIET ON)
  check_c_source_compiles("#include <mat4x/detail/isa.h>
    #ifdef M4X_ARCH_OTHER
    #error
    #endif
    int native;" MAT4X_TARGET_IS_NATIVE)
endfunction()
mat4x_check_native_target()

set(headers_need_simde OFF)
if(NOT MAT4X_FORCE_SCALAR AND (MAT4X_WITH_SIMDE OR NOT MAT4X_TARGET_IS_NATIVE))
  include(${CMAKE_CURRENT_LIST_DIR}/portable_headers.cmake)
  mat4x_find_portable_headers(simde_headers simde x86/sse2.h libsimde-dev)
  target_compile_definitions(mat4x PRIVATE M4X_WITH_SIMDE)
  if(MAT4X_TARGET_IS_NATIVE)
    target_include_directories(mat4x SYSTEM PRIVATE ${simde_headers})
  else()
    set(headers_need_simde ON)
    target_include_directories(mat4x SYSTEM PUBLIC $<BUILD_INTERFACE:${simde_headers}>)
  endif()
endif()
