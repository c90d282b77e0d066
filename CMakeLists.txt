cmake_minimum_required(VERSION 3.22)
project(Recreativa VERSION 0.3.0 LANGUAGES C DESCRIPTION "A small arcade with three games")

option(RECREATIVA_DEVELOPMENT "Fall back to the data folder when there is no pack" OFF)
option(RECREATIVA_BUNDLE "Build every library from its pinned source, for a package" ${CMAKE_CROSSCOMPILING})
option(RECREATIVA_SHADERS "Build the CRT shaders" ON)
option(RECREATIVA_AUDIO "Open a sound device" ON)
option(RECREATIVA_CORE "Build the libretro core" OFF)
option(RECREATIVA_TESTS "Build the tests" OFF)
option(RECREATIVA_FUZZ "Build the fuzzer in place of the tests" OFF)
option(RECREATIVA_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(RECREATIVA_HOST_TOOL recreativa-tool CACHE STRING "A recreativa-tool that runs on this machine")

if(RECREATIVA_TESTS AND NOT RECREATIVA_FUZZ)
  set(RECREATIVA_CORE ON)
endif()
if(RECREATIVA_CORE)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
endif()
if(RECREATIVA_BUNDLE AND NOT EMSCRIPTEN)
  # Each linker has its own word for leaving out what is not used.
  add_link_options("LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")
endif()

include(cmake/Sources.cmake)
include(cmake/Sdl.cmake)
include(cmake/Libraries.cmake)
if(NOT EMSCRIPTEN)
  include(cmake/Network.cmake)
endif()

include(cmake/Games.cmake)

# What every source is compiled with. Ours also see the headers that are not public.
add_library(public INTERFACE)
target_include_directories(public INTERFACE include)
add_library(options INTERFACE)
target_link_libraries(options INTERFACE public)
target_include_directories(options INTERFACE src "${PROJECT_BINARY_DIR}/generated")
target_compile_options(public INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  # Nothing reads errno after a square root or traps on a NaN, so such code can be inline and vector.
  -fno-math-errno -fno-trapping-math
  # Leaving fields at zero is how a Sprite or a Text is meant to be written.
  -Wno-missing-field-initializers
  $<$<BOOL:${RECREATIVA_WERROR}>:-Werror>)

function(recreativa_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The rules cannot see SDL and, where the compiler can enforce it, cannot use floating point.
recreativa_sources(sources sim)
add_library(rules STATIC ${sources} src/base/bytes.c src/base/error.c)
recreativa_game_sources(rules rules)
target_link_libraries(rules PUBLIC options)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
  target_compile_options(rules PRIVATE -mgeneral-regs-only)
endif()

# What the arcade and the server share besides. It cannot see SDL either.
recreativa_sources(sources config net)
add_library(common STATIC ${sources} src/base/hash_index.c src/base/memory.c src/base/names.c src/base/pack.c
  src/base/phrase.c src/base/spelling.c src/base/zip.c src/base/letters.c "src/base/unicode$<$<BOOL:${EMSCRIPTEN}>:_web>.c")
target_link_libraries(common PUBLIC rules libraries)
target_compile_definitions(common PUBLIC RECREATIVA_VERSION="${PROJECT_VERSION}")

recreativa_sources(sources engine/* shell shell/* app)
list(FILTER sources EXCLUDE REGEX "/(shader_gl|shader_gpu|paint_in_page|paint_avx2|paint_bytes|fastest|fastest_x86)\\.c$")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/software/paint\\.c$") # It is painter.wasm.
  list(APPEND sources src/engine/software/paint_in_page.c)
  set(platform web canvas_web network_web house_server_absent)
elseif(WIN32)
  set(platform desktop canvas speech house_server windows network_curl random)
else()
  set(platform desktop canvas speech house_server posix pad_port network_curl random)
endif()
list(TRANSFORM platform REPLACE "(.+)" "src/platform/\\1.c")
add_library(arcade STATIC ${sources} ${platform})
recreativa_game_sources(arcade . view scenes)
# Most of it runs once a frame at most, so a release saves memory by keeping it small.
target_compile_options(arcade PRIVATE $<$<CONFIG:Release>:-Os>)
# The loops over pixels and samples are written to become vector code.
if(CMAKE_BUILD_TYPE MATCHES "^Rel" AND NOT EMSCRIPTEN)
  recreativa_sources(sources engine/audio engine/software engine/vector)
  set_property(SOURCE ${sources} src/engine/video/raster.c APPEND PROPERTY COMPILE_OPTIONS -O3)
endif()
# A Mac's program may be for two kinds of processor at once, and MinGW does not align the stack for AVX2.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT APPLE)
  target_sources(arcade PRIVATE src/engine/software/paint_avx2.c src/engine/software/fastest_x86.c)
  set_property(SOURCE src/engine/software/paint_avx2.c APPEND PROPERTY
    COMPILE_OPTIONS -mavx2 $<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>)
else()
  target_sources(arcade PRIVATE src/engine/software/fastest.c)
endif()
include(cmake/Shaders.cmake)
target_link_libraries(arcade PUBLIC common SDL3::SDL3 $<TARGET_NAME_IF_EXISTS:client_libraries>)
if(RECREATIVA_DEVELOPMENT)
  set(fallback RECREATIVA_DATA_FOLDER="${data_folder}" RECREATIVA_FONT="${RECREATIVA_FONT}"
    RECREATIVA_WIDE_FONT="${RECREATIVA_WIDE_FONT}")
else()
  set(fallback RECREATIVA_DATA_FOLDER="" RECREATIVA_FONT="" RECREATIVA_WIDE_FONT="")
endif()
set_source_files_properties(src/app/app.c PROPERTIES COMPILE_DEFINITIONS "${fallback}")

recreativa_sources(sources hosts/sdl)
add_executable(recreativa ${sources})
target_compile_definitions(recreativa PRIVATE RECREATIVA_AUDIO=$<BOOL:${RECREATIVA_AUDIO}>)
target_link_libraries(recreativa PRIVATE arcade)

# recreativa_pack(FOLDER FONT WIDE_FONT [COMMAND ...]): the rule for the pack, after any command given.
# The caller may set `pack_flags`.
function(recreativa_pack folder font wide_font)
  add_custom_command(OUTPUT resources.pack ${ARGN}
    COMMAND ${RECREATIVA_HOST_TOOL} pack "${folder}" --font "${font}" --wide-font "${wide_font}" --out resources.pack ${pack_flags}
    DEPENDS ${RECREATIVA_HOST_TOOL} "${font}" "${wide_font}" ${data_files}
      "${PROJECT_BINARY_DIR}/generated/built_games.def"
    COMMENT "Packing the data" VERBATIM)
  add_custom_target(pack ALL DEPENDS resources.pack)
endfunction()

file(GLOB pad_sources CONFIGURE_DEPENDS web/pad/* data/shell/art/face?.svg)
add_custom_command(OUTPUT pad.html pad_page.c
  COMMAND ${CMAKE_COMMAND} "-DOUT=${PROJECT_BINARY_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/PadPage.cmake"
  DEPENDS cmake/PadPage.cmake ${pad_sources} COMMENT "Putting the phones' page together" VERBATIM)

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
else()
  recreativa_sources(sources hosts/tool)
  add_executable(recreativa-tool ${sources})
  target_link_libraries(recreativa-tool PRIVATE arcade)
  recreativa_pack("${data_folder}" "${RECREATIVA_FONT}" "${RECREATIVA_WIDE_FONT}")
  include(cmake/Server.cmake)
  # The ARM build's tests run this too.
  add_executable(compare-pictures tests/pictures/compare.c tests/pictures/plain.c)
  target_include_directories(compare-pictures PRIVATE tests)
  target_link_libraries(compare-pictures PRIVATE arcade)
endif()
if(RECREATIVA_CORE)
  include(cmake/Core.cmake)
endif()
include(cmake/Bench.cmake)
if(RECREATIVA_BUNDLE)
  include(cmake/Install.cmake)
endif()

if(RECREATIVA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
