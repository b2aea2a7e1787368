# The demo. Assimp, stb, cglm and OpenMP belong to it alone.
find_package(PkgConfig REQUIRED)
pkg_check_modules(demo_libraries REQUIRED IMPORTED_TARGET assimp stb)
find_package(OpenMP REQUIRED COMPONENTS C)

add_executable(demo crowd.c draw.c frame.c frame_cglm.c frame_double.c frame_mat4x.c load.c load_motion.c
                    main.c memory.c report.c)
target_link_libraries(demo PRIVATE mat4x::mat4x PkgConfig::demo_libraries OpenMP::OpenMP_C)

# Only the rival is tuned to this CPU: mat4x finds its back end at run time.
set(rival_flags -O3 -fno-math-errno)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND rival_flags -march=native)
endif()
set_source_files_properties(frame_cglm.c PROPERTIES COMPILE_OPTIONS "${rival_flags}")
