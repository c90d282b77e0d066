# Builds and installs the network's libraries from their pinned sources. cmake/Network.cmake runs
# it once for each system, and passes the folder of each source.
cmake_minimum_required(VERSION 3.22)
project(RecreativaNetwork C)
include(ExternalProject)
add_compile_options(-w)

# SQLite's sources are first joined into one file, by this machine's compiler and Tcl.
add_custom_command(OUTPUT sqlite/sqlite3.c sqlite/sqlite3.h
  COMMAND ${CMAKE_COMMAND} -E make_directory sqlite
  COMMAND sh -c "cd sqlite && \"$0/configure\" CC=cc CFLAGS= LDFLAGS= --disable-tcl && make sqlite3.c" "${sqlite}" VERBATIM)
add_library(sqlite3 STATIC sqlite/sqlite3.c)
target_compile_options(sqlite3 PRIVATE -Os)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_DQS=0)
install(FILES "${PROJECT_BINARY_DIR}/sqlite/sqlite3.h" DESTINATION include)
install(TARGETS sqlite3 DESTINATION lib)

list(JOIN CMAKE_OSX_ARCHITECTURES "|" architectures)
set(common -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}" -DCMAKE_INSTALL_LIBDIR=lib
  "-DCMAKE_C_FLAGS=${CMAKE_C_FLAGS} -w" "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
  "-DCMAKE_OSX_ARCHITECTURES=${architectures}" "-DCMAKE_OSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")

ExternalProject_Add(uv SOURCE_DIR "${libuv}" LIST_SEPARATOR | CMAKE_ARGS ${common} -DLIBUV_BUILD_SHARED=OFF -DBUILD_TESTING=OFF)

# Caddy does TLS and HTTP/2 for the server.
set(off SSL HTTP2 SHARED SYS_SMD SYS_STATE NETLINK CONMON UDP LIBCAP HTTP_BASIC_AUTH CACHE_NSCOOKIEJAR EVLIB_PLUGINS)
list(TRANSFORM off REPLACE "(.+)" "-DLWS_WITH_\\1=OFF")
ExternalProject_Add(websockets SOURCE_DIR "${libwebsockets}" LIST_SEPARATOR | DEPENDS uv CMAKE_ARGS ${common} ${off}
  -DLWS_WITH_LIBUV=ON "-DLWS_LIBUV_LIBRARIES=${CMAKE_INSTALL_PREFIX}/lib/libuv.a" "-DLWS_LIBUV_INCLUDE_DIRS=${CMAKE_INSTALL_PREFIX}/include"
  -DLWS_WITHOUT_TESTAPPS=ON -DLWS_WITHOUT_CLIENT=ON -DLWS_WITH_PEER_LIMITS=ON -DLWS_IPV6=ON -DDISABLE_WERROR=ON
  -DLWS_HAVE_LIBCAP=0 -DLWS_HAVE_SYS_CAPABILITY_H=0 -DCMAKE_POLICY_VERSION_MINIMUM=3.5)

if(WIN32)
  set(tls -DCURL_USE_SCHANNEL=ON)
else()
  file(GLOB sources "${mbedtls}/library/*.c")
  add_library(mbedtls STATIC ${sources})
  target_include_directories(mbedtls PRIVATE "${mbedtls}/include")
  install(TARGETS mbedtls DESTINATION lib)
  set(tls -DCURL_USE_MBEDTLS=ON "-DMBEDTLS_INCLUDE_DIR=${mbedtls}/include")
  foreach(part MBEDTLS MBEDX509 MBEDCRYPTO)
    list(APPEND tls "-D${part}_LIBRARY=$<TARGET_FILE:mbedtls>")
  endforeach()
  set(needs DEPENDS mbedtls)
endif()
set(off BUILD_CURL_EXE BUILD_SHARED_LIBS BUILD_TESTING BUILD_EXAMPLES BUILD_LIBCURL_DOCS BUILD_MISC_DOCS ENABLE_CURL_MANUAL
  CURL_USE_LIBPSL CURL_USE_LIBSSH2 CURL_USE_PKGCONFIG CURL_ZLIB CURL_BROTLI CURL_ZSTD USE_NGHTTP2 USE_LIBIDN2 PICKY_COMPILER)
list(TRANSFORM off REPLACE "(.+)" "-D\\1=OFF")
set(unused COOKIES ALTSVC HSTS NETRC DOH MIME NTLM AWS DIGEST_AUTH KERBEROS_AUTH NEGOTIATE_AUTH)
list(TRANSFORM unused REPLACE "(.+)" "-DCURL_DISABLE_\\1=ON")
ExternalProject_Add(curl SOURCE_DIR "${curl}" LIST_SEPARATOR | ${needs} CMAKE_ARGS ${common} ${tls} ${off} ${unused}
  -DHTTP_ONLY=ON -DCURL_CA_BUNDLE=none -DCURL_CA_PATH=none)
