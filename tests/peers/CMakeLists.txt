# mat4x against cglm (the .c files) and GLM (the .cpp files), wherever they have the same function.
enable_language(CXX)
file(GLOB tests CONFIGURE_DEPENDS *.c *.cpp)
add_executable(peers ${tests} ../support/check.c)
target_link_libraries(peers PRIVATE operations criterion)
target_compile_definitions(peers PRIVATE CGLM_ALL_UNALIGNED GLM_ENABLE_EXPERIMENTAL)
add_test(NAME peers COMMAND peers)
set_tests_properties(peers PROPERTIES FAIL_REGULAR_EXPRESSION "Tested: 0 ")
