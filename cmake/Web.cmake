# Builds the site in site/: the program, its page, and a pack with the font cut down.
set_target_properties(recreativa PROPERTIES SUFFIX .js)
foreach(target rules common arcade libraries recreativa)
  target_compile_options(${target} PRIVATE -flto -Oz -funique-internal-linkage-names)
endforeach()
# A player waits for rasterising, and synthesis never stops, so these are worth the few kilobytes.
set_source_files_properties(src/engine/vector/coverage.c src/engine/vector/painter.c src/engine/audio/voice.c PROPERTIES COMPILE_OPTIONS -O2)
# EM_JS bodies are JavaScript, which pedantic C warnings misread.
set_source_files_properties(src/platform/web.c src/platform/network_web.c PROPERTIES COMPILE_OPTIONS -Wno-pedantic)
target_link_options(recreativa PRIVATE -flto -Oz
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
  "--pre-js=${PROJECT_SOURCE_DIR}/web/no-files.js"
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain
  # Without noExitRuntime here, Emscripten shuts down as soon as main returns.
  -sINCOMING_MODULE_JS_API=canvas,printErr,noExitRuntime,instantiateWasm -sTEXTDECODER=2
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc -sSUPPORT_LONGJMP=0
  # scripts/split-program.js goes by the names, and then takes them out.
  --profiling-funcs
  -sBINARYEN_EXTRA_PASSES=--converge)

# Latin-1, Latin Extended-A and the usual punctuation.
find_program(HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(OUTPUT font.ttf
  COMMAND ${HB_SUBSET} "${RECREATIVA_FONT}" --output-file font.ttf --no-hinting
          --unicodes=20-7e,a0-17f,2013,2014,2018-201e,2026,20ac,2212 --layout-features=kern --name-IDs=0,1,2,13,14
  DEPENDS "${RECREATIVA_FONT}" VERBATIM)
set(pack_flags --parts parts)
recreativa_pack(data font.ttf COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/strip-data.sh" data)

# An iPhone's home screen takes only a PNG, with no clear corners.
include(cmake/Icon.cmake)
recreativa_icon(icon.png 180 "--background-color=#1b1040")

add_custom_command(OUTPUT parts/first.wasm parts/rest.wasm
  COMMAND node "${PROJECT_SOURCE_DIR}/scripts/split-program.js" . parts
  DEPENDS recreativa scripts/split-program.js COMMENT "Splitting the program" VERBATIM)

file(GLOB_RECURSE page CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT site/index.html
  COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/assemble-site.sh" "${PROJECT_BINARY_DIR}"
  DEPENDS recreativa parts/first.wasm resources.pack icon.png ${page} scripts/assemble-site.sh
  COMMENT "Assembling the site" VERBATIM)
add_custom_target(site ALL DEPENDS site/index.html)
add_dependencies(site pack)
