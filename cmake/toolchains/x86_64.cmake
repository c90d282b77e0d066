# 64-bit Intel and AMD Linux.
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(architecture amd64)
include("${CMAKE_CURRENT_LIST_DIR}/old_glibc.cmake")
