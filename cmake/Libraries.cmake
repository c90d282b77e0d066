# Provides the target `libraries` (the small ones that we compile ourselves) and the variable RECREATIVA_FONT.
file(GLOB sources CONFIGURE_DEPENDS cmake/libraries/*.c)
add_library(libraries STATIC ${sources})
target_include_directories(libraries SYSTEM PUBLIC cmake/libraries)
target_include_directories(libraries PRIVATE src)
# Their faults are not ours to find, and unoptimised they make the sanitised tests crawl.
target_compile_options(libraries PRIVATE -w -fno-sanitize=undefined $<$<CONFIG:Debug>:-O2>)

# recreativa_compile(NAME FOLDER [FILE...]): uses the headers in that folder of a pinned source, and
# compiles those C files of it.
function(recreativa_compile name folder)
  recreativa_fetch(${name} source)
  list(TRANSFORM ARGN REPLACE "(.+)" "${source}/${folder}/\\1.c")
  target_sources(libraries PRIVATE ${ARGN})
  target_include_directories(libraries SYSTEM PUBLIC "${source}/${folder}")
endfunction()
recreativa_compile(stb .)
recreativa_compile(miniaudio .)
recreativa_compile(qrcodegen c qrcodegen)
recreativa_compile(giflib . dgif_lib gifalloc gif_err openbsd-reallocarray)
recreativa_compile(zlib . adler32 crc32 deflate inffast inflate inftrees trees zutil)
recreativa_compile(zlib contrib/minizip ioapi unzip zip)
# zlib works out its tables as it starts, and minizip has no ciphers.
target_compile_definitions(libraries PRIVATE Z_TESTN=1 Z_TESTW=4 DYNAMIC_CRC_TABLE NOCRYPT NOUNCRYPT USE_FILE32API)

if(NOT RECREATIVA_BUNDLE)
  find_path(YAML_INCLUDE_DIR yaml.h)
  find_library(YAML_LIBRARY yaml)
endif()
if(YAML_INCLUDE_DIR AND YAML_LIBRARY)
  target_include_directories(libraries SYSTEM PUBLIC "${YAML_INCLUDE_DIR}")
  target_link_libraries(libraries PUBLIC "${YAML_LIBRARY}")
else()
  recreativa_fetch(libyaml source)
  foreach(part api reader scanner parser emitter writer)
    target_sources(libraries PRIVATE "${source}/src/${part}.c")
  endforeach()
  target_include_directories(libraries SYSTEM PUBLIC "${source}/include")
  target_compile_definitions(libraries PUBLIC YAML_DECLARE_STATIC PRIVATE
    YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
endif()
target_link_libraries(libraries PUBLIC m)

execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/find-font.sh"
                OUTPUT_VARIABLE RECREATIVA_FONT OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
