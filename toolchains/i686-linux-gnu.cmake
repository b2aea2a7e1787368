set(triple i686-linux-gnu)
set(qemu qemu-i386)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_C_FLAGS_INIT "-msse2 -mfpmath=sse") # x87 arithmetic rounds differently
include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
