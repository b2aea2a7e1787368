# Runs clang-tidy on each source file of the `lint` preset. Many are compiled with several sets of
# flags, and once is enough. The back ends of the other architecture follow.
cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(READ ${root}/build/lint/compile_commands.json commands)
string(REGEX MATCHALL "{\n[^\n]*\n[^\n]*\n[^}]*}" entries "${commands}")
set(seen "")
set(kept "")
foreach(entry IN LISTS entries)
  string(JSON source GET "${entry}" file)
  if(NOT source IN_LIST seen AND NOT entry MATCHES "-O0")
    list(APPEND seen ${source})
    list(APPEND kept "${entry}")
  endif()
endforeach()
list(JOIN kept ",\n" kept)
file(WRITE ${root}/build/lint/once/compile_commands.json "[${kept}]")

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
list(JOIN seen "\n" seen)
file(WRITE ${root}/build/lint/once/files "${seen}")
execute_process(COMMAND xargs -d "\n" -n 1 -P ${cores} clang-tidy-19 --quiet -p ${root}/build/lint/once
                        --extra-arg=-fno-caret-diagnostics
                INPUT_FILE ${root}/build/lint/once/files COMMAND_ERROR_IS_FATAL ANY)

cmake_host_system_information(RESULT host QUERY OS_PLATFORM)
if(host STREQUAL x86_64)
  file(GLOB foreign ${root}/src/neon/*.c)
  set(triple aarch64-linux-gnu)
else()
  file(GLOB foreign ${root}/src/x86/*.c ${root}/src/cpu.c)
  set(triple x86_64-linux-gnu)
endif()
execute_process(COMMAND clang-tidy-19 --quiet ${foreign} -- --target=${triple} -I${root}/include
                        -O2 -fno-caret-diagnostics COMMAND_ERROR_IS_FATAL ANY)
