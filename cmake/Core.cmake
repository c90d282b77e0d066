# The libretro core, its .info file, and a small front end through which the ports' tests run it.
recreativa_fetch(libretro source)
add_library(libretro_api INTERFACE)
target_include_directories(libretro_api SYSTEM INTERFACE "${source}/libretro-common/include")

# Its own network functions come before the arcade's, so libcurl is never linked.
recreativa_sources(sources hosts/libretro)
add_library(core_host OBJECT ${sources} src/platform/network_absent.c)
target_link_libraries(core_host PUBLIC arcade libretro_api)
add_dependencies(core_host pack)
set_source_files_properties(src/hosts/libretro/built_in_pack.c PROPERTIES
  COMPILE_DEFINITIONS "PACK_FILE=\"${PROJECT_BINARY_DIR}/resources.pack\""
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/resources.pack")

add_library(core MODULE)
target_link_libraries(core PRIVATE core_host)
set_target_properties(core PROPERTIES PREFIX "" OUTPUT_NAME recreativa_libretro)
if(APPLE)
  set_target_properties(core PROPERTIES SUFFIX .dylib)
  target_link_options(core PRIVATE "LINKER:-exported_symbol,_retro_*")
elseif(WIN32)
  target_link_options(core PRIVATE -static)
else()
  # A front end has an SDL of its own, whose names must not meet ours.
  file(CONFIGURE OUTPUT core.map CONTENT "{ global: retro_*; local: *; };\n")
  target_link_options(core PRIVATE "LINKER:--version-script=${PROJECT_BINARY_DIR}/core.map,--no-undefined")
endif()
configure_file(packaging/recreativa_libretro.info.in recreativa_libretro.info @ONLY)

add_executable(play-core tests/libretro/play_core.c)
target_link_libraries(play-core PRIVATE options libretro_api SDL3::SDL3)
