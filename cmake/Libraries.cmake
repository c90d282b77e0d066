# Provides the target `libraries` (the small ones that we compile ourselves) and the variables
# RECREATIVA_FONT and RECREATIVA_WIDE_FONT. Those that read a stranger's files are in `decoders`,
# which the site fetches after its first screen.
foreach(target libraries decoders)
  file(GLOB sources CONFIGURE_DEPENDS cmake/${target}/*.c)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} SYSTEM PUBLIC cmake/${target})
  target_include_directories(${target} PRIVATE src)
  # Their faults are not ours to find, and unoptimised they make the sanitised tests crawl.
  target_compile_options(${target} PRIVATE -w -fno-sanitize=undefined -ffunction-sections -fdata-sections $<$<CONFIG:Debug>:-O2>)
endforeach()
target_link_libraries(libraries PUBLIC decoders)
target_link_libraries(decoders PUBLIC m)

# recreativa_compile(TARGET NAME FOLDER [FILE...]): uses the headers in that folder of a pinned source,
# and compiles those C files of it. FOLDER may be PRIVATE:FOLDER, whose headers only TARGET sees.
function(recreativa_compile target name folder)
  recreativa_fetch(${name} source)
  set(scope PUBLIC)
  if(folder MATCHES "^PRIVATE:(.*)")
    set(scope PRIVATE)
    set(folder ${CMAKE_MATCH_1})
  endif()
  list(TRANSFORM ARGN REPLACE "(.+)" "${source}/${folder}/\\1.c")
  target_sources(${target} PRIVATE ${ARGN})
  target_include_directories(${target} SYSTEM ${scope} "${source}/${folder}")
endfunction()
recreativa_compile(libraries qrcodegen c qrcodegen)
recreativa_compile(libraries utf8proc . utf8proc)
target_compile_definitions(libraries PUBLIC UTF8PROC_STATIC)

recreativa_compile(decoders stb .)
recreativa_compile(decoders miniaudio .)
recreativa_compile(decoders giflib . dgif_lib gifalloc gif_err openbsd-reallocarray)
recreativa_compile(decoders zlib . adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
recreativa_compile(decoders zlib contrib/minizip ioapi unzip zip)
# zlib works out its tables as it starts, and minizip has no ciphers.
target_compile_definitions(decoders PRIVATE Z_TESTN=1 Z_TESTW=4 DYNAMIC_CRC_TABLE NOCRYPT NOUNCRYPT USE_FILE32API)

recreativa_compile(decoders ogg include ../src/bitwise ../src/framing)
recreativa_compile(decoders vorbis include)
recreativa_compile(decoders vorbis PRIVATE:lib bitrate block codebook envelope floor0 floor1 info lpc lsp mapping0 mdct psy
  registry res0 sharedbook smallft synthesis vorbisfile)
target_compile_definitions(decoders PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:HAVE_ALLOCA_H>)

recreativa_compile(decoders expat expat/lib xcs xmlparse xmlrole xmltok)
if(WIN32)
  recreativa_compile(decoders expat expat/lib random_rand_s)
endif()
target_compile_definitions(decoders PUBLIC XML_STATIC XML_GE=1)

recreativa_compile(decoders freetype include)
recreativa_compile(decoders freetype PRIVATE:src base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftbitmap base/ftmm
  cff/cff psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
target_compile_definitions(decoders PRIVATE FT2_BUILD_LIBRARY
  # Windows' resource compiler would take the brackets for the shell's.
  PUBLIC $<$<COMPILE_LANGUAGE:C>:FT_CONFIG_OPTIONS_H=<freetype_options.h$<ANGLE-R>>
         $<$<COMPILE_LANGUAGE:C>:FT_CONFIG_MODULES_H=<freetype_modules.h$<ANGLE-R>>)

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

# recreativa_find_font(VARIABLE FAMILY [licence]): sets VARIABLE to the path of that font, or of its licence.
function(recreativa_find_font variable)
  execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/find-font.sh" ${ARGN}
                  OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()
recreativa_find_font(RECREATIVA_FONT Quicksand)
recreativa_find_font(RECREATIVA_WIDE_FONT Comfortaa)
