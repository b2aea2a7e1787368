# netlib's own tester for cblas_dgemm, with m4x_dgemm preloaded in its place.
find_program(MAT4X_NETLIB_TESTER xdcblat3 PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas REQUIRED)

add_library(netlib_adapter MODULE adapter.c)
target_link_libraries(netlib_adapter PRIVATE mat4x)

add_test(NAME netlib COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${MAT4X_NETLIB_TESTER}
                             $<TARGET_FILE:netlib_adapter>)
