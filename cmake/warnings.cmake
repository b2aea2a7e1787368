# Warnings for the project's own targets. They are scoped to this folder, so no consumer gets them.
if(MSVC)
  add_compile_options(/W3 $<$<BOOL:${MAT4X_WERROR}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef
                      $<$<BOOL:${MAT4X_WERROR}>:-Werror>)
endif()
