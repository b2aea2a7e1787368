# Each script tests one way to build or use the library, in a temporary folder outside the checkout.
foreach(script IN ITEMS foreign headers installed options samples subproject symbols without_cmake)
  add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR})
endforeach()
