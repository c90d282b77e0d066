# Adds to `arcade` the shader back ends that the options and the version of SDL allow.

set(gpu_shaders OFF)
if(RECREATIVA_SHADERS)
  target_sources(arcade PRIVATE src/engine/video/shader_gl.c)
  if(SDL3_VERSION VERSION_GREATER_EQUAL 3.4 AND NOT EMSCRIPTEN)
    find_program(GLSLANG NAMES glslangValidator glslang)
    if(GLSLANG)
      set(gpu_shaders ON)
    else()
      message(STATUS "Without glslangValidator, shaders will run on the GL renderers only")
    endif()
  endif()
endif()

if(gpu_shaders)
  set(from "${PROJECT_SOURCE_DIR}/data/shell/shaders")
  set(into "${PROJECT_BINARY_DIR}/shaders")
  foreach(name postfx crtpi)
    file(CONFIGURE OUTPUT "${into}/${name}.frag" CONTENT [[
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
#include "@name@.glsl"
]])
    add_custom_command(OUTPUT "${into}/${name}.spv.h"
      COMMAND ${GLSLANG} -V --quiet "-I${from}" --vn ${name}_spirv -o "${into}/${name}.spv.h" "${into}/${name}.frag"
      DEPENDS "${from}/common.glsl" "${from}/${name}.glsl" VERBATIM)
    target_sources(arcade PRIVATE "${into}/${name}.spv.h")
  endforeach()
  target_sources(arcade PRIVATE src/engine/video/shader_gpu.c)
  target_include_directories(arcade SYSTEM PRIVATE "${into}")
endif()

set_source_files_properties(src/platform/build.c PROPERTIES COMPILE_DEFINITIONS
  "RECREATIVA_AUDIO=$<BOOL:${RECREATIVA_AUDIO}>;RECREATIVA_SHADERS=$<BOOL:${RECREATIVA_SHADERS}>;RECREATIVA_GPU_SHADERS=$<BOOL:${gpu_shaders}>")
