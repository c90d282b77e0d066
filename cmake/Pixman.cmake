# Provides the target `pixman`, with its SSE2 or NEON code where the processor has that.
recreativa_fetch(pixman source)
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 44)
set(PIXMAN_VERSION_MICRO 0)
configure_file("${source}/pixman/pixman-version.h.in" pixman/pixman-version.h)

set(parts access access-accessors arm bits-image combine32 combine-float conical-gradient fast-path filter
  general gradient-walker image implementation linear-gradient matrix mips noop ppc radial-gradient
  region16 region32 riscv solid-fill utils x86)
# Only the arcade's own thread draws.
set(features PACKAGE=pixman PIXMAN_NO_TLS HAVE_BUILTIN_CLZ)
if(NOT APPLE AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND parts sse2)
  list(APPEND features USE_SSE2)
elseif(NOT APPLE AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  enable_language(ASM)
  list(APPEND parts arm-neon)
  list(APPEND features USE_ARM_A64_NEON)
  file(GLOB assembly "${source}/pixman/pixman-arma64-*.S")
  file(CONFIGURE OUTPUT pixman/pixman-config.h CONTENT "#define ASM_HAVE_FUNC_DIRECTIVE 1\n")
endif()
list(TRANSFORM parts REPLACE "(.+)" "${source}/pixman/pixman-\\1.c")
add_library(pixman STATIC "${source}/pixman/pixman.c" ${parts} ${assembly})
target_include_directories(pixman SYSTEM PUBLIC "${source}/pixman" "${PROJECT_BINARY_DIR}/pixman")
target_compile_definitions(pixman PRIVATE ${features})
target_compile_options(pixman PRIVATE -w -O2 -fno-strict-aliasing -fno-sanitize=undefined)
