# Provides the target `libraries` (libyaml, NanoSVG, stb and qrcodegen) and the variable RECREATIVA_FONT.
file(GLOB sources CONFIGURE_DEPENDS cmake/libraries/*.c)
add_library(libraries STATIC ${sources})
target_include_directories(libraries SYSTEM PUBLIC cmake/libraries)
target_include_directories(libraries PRIVATE src)
# Their faults are not ours to find, and unoptimised they make the sanitised tests crawl.
target_compile_options(libraries PRIVATE -w -fno-sanitize=undefined $<$<CONFIG:Debug>:-O2>)

function(recreativa_use_headers name header source_folder)
  if(NOT RECREATIVA_BUNDLE)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  endif()
  if(NOT ${name}_INCLUDE_DIR)
    recreativa_fetch(${name} source)
    set(${name}_INCLUDE_DIR "${source}/${source_folder}")
  endif()
  target_include_directories(libraries SYSTEM PUBLIC "${${name}_INCLUDE_DIR}")
endfunction()
recreativa_use_headers(nanosvg nanosvgrast.h src)
recreativa_use_headers(stb stb_truetype.h .)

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

recreativa_fetch(qrcodegen source)
target_sources(libraries PRIVATE "${source}/c/qrcodegen.c")
target_include_directories(libraries SYSTEM PUBLIC "${source}/c")

execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/find-font.sh"
                OUTPUT_VARIABLE RECREATIVA_FONT OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
