# Provides SDL3::SDL3: the system's where there is one, else a static build kept beside its source.
if(NOT RECREATIVA_BUNDLE)
  find_package(SDL3 3.2 CONFIG QUIET)
endif()
if(SDL3_FOUND)
  return()
endif()

set(options -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST_LIBRARY=OFF -DCMAKE_INSTALL_LIBDIR=lib)
set(unused CAMERA GPU HAPTIC POWER SENSOR VULKAN)
if(EMSCRIPTEN)
  # HIDAPI itself stays: turning it off takes the virtual joystick too, and 3.2.10 then fails to link.
  list(APPEND unused DIALOG HIDAPI_JOYSTICK OFFSCREEN DISKAUDIO DUMMYAUDIO DUMMYVIDEO)
  list(APPEND options -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_C_FLAGS=-DSDL_LEAN_AND_MEAN -D__FILE__=__FILE_NAME__ -Wno-builtin-macro-redefined -flto")
else()
  # The arcade works on its own pixels, so SDL's size matters more than its speed.
  list(APPEND options -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_C_FLAGS=-ffunction-sections -fdata-sections"
    -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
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

recreativa_fetch(sdl source)
if(EMSCRIPTEN)
  include(cmake/SdlForWeb.cmake)
  file(MD5 "${PROJECT_SOURCE_DIR}/cmake/SdlForWeb.cmake" changes)
  recreativa_sdl_for_web("${source}" "${source}-web-${changes}")
  string(APPEND source "-web-${changes}")
endif()
string(MD5 digest "${options}${apple}${CMAKE_SYSROOT}")
string(SUBSTRING ${digest} 0 8 digest)
set(prefix "${source}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${digest}")
recreativa_build_once(SDL "${source}" "${prefix}" "${options};${apple}" sdl)

set(SDL3_DIR "${prefix}/lib/cmake/SDL3" CACHE PATH "SDL3's CMake package" FORCE)
find_package(SDL3 3.2 CONFIG REQUIRED)
