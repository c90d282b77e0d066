# Provides SDL3::SDL3: the system's where there is one, else a static build kept beside its source.
if(NOT RECREATIVA_BUNDLE)
  find_package(SDL3 3.2 CONFIG QUIET)
endif()
if(SDL3_FOUND)
  return()
endif()

set(options -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST_LIBRARY=OFF -DCMAKE_INSTALL_LIBDIR=lib)
set(unused CAMERA DIALOG GPU HAPTIC POWER SENSOR VULKAN)
if(EMSCRIPTEN)
  # HIDAPI itself stays: turning it off takes the virtual joystick too, and 3.2.10 then fails to link.
  list(APPEND unused HIDAPI_JOYSTICK OFFSCREEN DISKAUDIO DUMMYVIDEO)
  list(APPEND options -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_C_FLAGS=-DSDL_LEAN_AND_MEAN -flto")
else()
  list(APPEND options -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS=-ffunction-sections -fdata-sections")
endif()
if(WIN32)
  # Debian's copy of the source lacks their compiled shaders, and ours need OpenGL anyway.
  list(APPEND unused RENDER_GPU RENDER_D3D RENDER_D3D11 RENDER_D3D12)
elseif(APPLE)
  list(JOIN CMAKE_OSX_ARCHITECTURES "\\;" architectures)
  set(apple "-DCMAKE_OSX_ARCHITECTURES=${architectures}" "-DCMAKE_OSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()
list(TRANSFORM unused REPLACE "(.+)" "-DSDL_\\1=OFF")
list(APPEND options ${unused})
if(CMAKE_TOOLCHAIN_FILE)
  set(toolchain --toolchain "${CMAKE_TOOLCHAIN_FILE}") # Not in the digest: each checkout has its own.
endif()

recreativa_fetch(sdl source)
string(MD5 digest "${options}${apple}")
string(SUBSTRING ${digest} 0 8 digest)
set(prefix "${source}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${digest}")

file(LOCK "${prefix}.lock")
if(NOT EXISTS "${prefix}/complete")
  if(NOT CMAKE_CROSSCOMPILING)
    execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/install-packages.sh" sdl
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
  message(STATUS "Building SDL in ${prefix}: a couple of minutes, once")
  execute_process(COMMAND ${CMAKE_COMMAND} -S "${source}" -B "${prefix}/build" -G Ninja
                          "-DCMAKE_INSTALL_PREFIX=${prefix}" ${options} ${toolchain} ${apple}
                  OUTPUT_FILE "${prefix}.log" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build "${prefix}/build" --target install
                  OUTPUT_VARIABLE log RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "SDL did not build:\n${log}")
  endif()
  file(REMOVE_RECURSE "${prefix}/build")
  file(TOUCH "${prefix}/complete")
endif()
file(LOCK "${prefix}.lock" RELEASE)

set(SDL3_DIR "${prefix}/lib/cmake/SDL3" CACHE PATH "SDL3's CMake package" FORCE)
find_package(SDL3 3.2 CONFIG REQUIRED)
