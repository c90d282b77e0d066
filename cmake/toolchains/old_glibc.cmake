# Linux against glibc 2.28, and Debian's headers for the libraries that SDL loads at run time.
# The file that includes this sets CMAKE_SYSTEM_PROCESSOR, and Debian's name for it in `architecture`.
set(CMAKE_SYSTEM_NAME Linux)
execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/../../scripts/fetch-sysroot.sh" ${architecture}
                OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_SYSROOT "${sysroot}")
# A cross compiler would look at its own, newer glibc first.
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc "-B${sysroot}/usr/lib64")
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES "${sysroot}/usr/include")
# Debian's libraries want a newer glibc. They are only looked at, for their names and functions.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--allow-shlib-undefined")
set(CMAKE_LIBRARY_ARCHITECTURE ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${sysroot}")
set(ENV{PKG_CONFIG_LIBDIR} "${sysroot}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/pkgconfig:${sysroot}/usr/share/pkgconfig")
