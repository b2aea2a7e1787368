# Layouts and projections against a real GPU API, on Mesa's software driver.
find_package(Vulkan REQUIRED)
find_program(GLSLANG glslangValidator REQUIRED)

# Compiles `source` to a header that holds the array `name`.
function(add_shader name source)
  add_custom_command(OUTPUT ${name}.h DEPENDS ${source}
    COMMAND ${GLSLANG} --quiet -V -e main --vn ${name} -o ${name}.h ${CMAKE_CURRENT_SOURCE_DIR}/${source})
endfunction()
add_shader(vertex_shader probe.vert)
add_shader(fragment_shader probe.frag.hlsl)
add_custom_target(shaders DEPENDS vertex_shader.h fragment_shader.h)

add_executable(vulkan_test device.c test_vulkan.c ../support/check.c)
add_dependencies(vulkan_test shaders)
target_include_directories(vulkan_test SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(vulkan_test PRIVATE operations criterion Vulkan::Vulkan)
add_test(NAME vulkan COMMAND vulkan_test)
set_tests_properties(vulkan PROPERTIES FAIL_REGULAR_EXPRESSION "Tested: 0 "
                                       ENVIRONMENT "VK_LOADER_DRIVERS_SELECT=lvp*;MESA_SHADER_CACHE_DISABLE=true")
