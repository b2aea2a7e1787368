# Installs the library with a CMake package and a pkg-config file. The prefix can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(generated ${PROJECT_BINARY_DIR}/installed)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mat4x)

set(marker "below this line. */\n")
set(defines "")
foreach(name IN LISTS header_options)
  string(APPEND defines "#ifndef ${name}\n#define ${name}\n#endif\n")
endforeach()
string(REPLACE "${marker}" "${marker}${defines}" config_header "${config_header}")
file(CONFIGURE OUTPUT ${generated}/config.h CONTENT "${config_header}" @ONLY)

configure_file(cmake/mat4x-config.cmake.in ${generated}/mat4x-config.cmake @ONLY)
write_basic_package_version_file(${generated}/mat4x-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(UNIX)
  set(pc_libm " -lm")
endif()
configure_file(cmake/mat4x.pc.in ${generated}/mat4x.pc @ONLY)

install(TARGETS mat4x EXPORT mat4x INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/mat4x TYPE INCLUDE PATTERN config.h EXCLUDE)
install(FILES ${generated}/config.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mat4x)
install(EXPORT mat4x NAMESPACE mat4x:: FILE mat4x-targets.cmake DESTINATION ${package_folder})
install(FILES ${generated}/mat4x-config.cmake ${generated}/mat4x-config-version.cmake
              cmake/portable_headers.cmake DESTINATION ${package_folder})
install(FILES ${generated}/mat4x.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mat4x)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES /build/ /[.]git/)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
