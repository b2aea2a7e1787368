# The `criterion` target: Criterion's headers, and whatever runs its tests on this target.
set(MAT4X_CRITERION_SYSROOT "" CACHE PATH "For a cross build, a folder made by sysroot.sh")

include(${PROJECT_SOURCE_DIR}/cmake/portable_headers.cmake)
mat4x_find_portable_headers(criterion_headers criterion criterion.h libcriterion-dev)

add_library(criterion INTERFACE)
target_include_directories(criterion SYSTEM INTERFACE ${criterion_headers})

if(MAT4X_CRITERION_SYSROOT)
  set(libraries ${MAT4X_CRITERION_SYSROOT}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
  target_link_libraries(criterion INTERFACE ${libraries}/libcriterion.so)
  target_link_options(criterion INTERFACE
    LINKER:-rpath-link,${libraries}:${MAT4X_CRITERION_SYSROOT}/lib/${CMAKE_LIBRARY_ARCHITECTURE})
  target_sources(criterion INTERFACE qemu_exec.c)
elseif(CMAKE_CROSSCOMPILING OR CMAKE_C_FLAGS MATCHES "sanitize") # sanitizers trip on libcriterion
  target_sources(criterion INTERFACE small_runner.c)
  target_compile_definitions(criterion INTERFACE CRITERION_BUILDING_DLL)
  target_link_options(criterion INTERFACE LINKER:--no-gc-sections) # nothing refers to a test
else()
  find_library(MAT4X_CRITERION_LIBRARY criterion REQUIRED)
  target_link_libraries(criterion INTERFACE ${MAT4X_CRITERION_LIBRARY})
  target_sources(criterion INTERFACE $<$<PLATFORM_ID:Linux>:${CMAKE_CURRENT_SOURCE_DIR}/qemu_exec.c>)
endif()
