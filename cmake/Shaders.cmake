# Adds to `arcade` the shader back ends that the options and the version of SDL allow.

set(gpu_shaders OFF)
set(backends "")
if(RECREATIVA_SHADERS)
  string(APPEND backends "&shader_gl_backend, ")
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
  string(APPEND backends "&shader_gpu_backend, ")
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

file(CONFIGURE OUTPUT shader_backends.c CONTENT [[
#include "engine/video/shader.h"
const ShaderBackend *const shader_backends[] = {@backends@NULL};
]])
target_sources(arcade PRIVATE "${PROJECT_BINARY_DIR}/shader_backends.c")
