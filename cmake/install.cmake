include(GNUInstallDirs)

set(marker "below this line. */\n")
set(defines "")
foreach(name IN LISTS header_options)
  string(APPEND defines "#ifndef ${name}\n#define ${name}\n#endif\n")
endforeach()
string(REPLACE "${marker}" "${marker}${defines}" config_header "${config_header}")
file(CONFIGURE OUTPUT installed/config.h CONTENT "${config_header}" @ONLY)

install(TARGETS mat4x EXPORT mat4x INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/mat4x TYPE INCLUDE PATTERN config.h EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/installed/config.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mat4x)
install(EXPORT mat4x NAMESPACE mat4x:: FILE mat4x-config.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mat4x)
