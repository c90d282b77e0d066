# Builds the site in site/: the program, its page, and a pack with the font cut down.
set(site "${PROJECT_BINARY_DIR}/site")
set_target_properties(recreativa PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}" SUFFIX .js)
foreach(target rules arcade libraries recreativa)
  target_compile_options(${target} PRIVATE -flto -Oz)
endforeach()
# Rasterising is the one thing that a player waits for, and is worth the few kilobytes.
set_source_files_properties(cmake/libraries/nanosvg.c PROPERTIES COMPILE_OPTIONS -O2)
# EM_JS bodies are JavaScript, which pedantic C warnings misread.
set_source_files_properties(src/platform/web.c PROPERTIES COMPILE_OPTIONS -Wno-pedantic)
target_link_options(recreativa PRIVATE -flto -Oz
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
  "--pre-js=${PROJECT_SOURCE_DIR}/web/no-files.js"
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain
  # Without noExitRuntime here, Emscripten shuts down as soon as main returns.
  -sINCOMING_MODULE_JS_API=canvas,printErr,noExitRuntime -sTEXTDECODER=2
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc)

# Latin-1 and the usual punctuation cover the stock languages and their neighbours.
find_program(HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(font "${PROJECT_BINARY_DIR}/font.ttf")
add_custom_command(OUTPUT "${font}"
  COMMAND ${HB_SUBSET} "${RECREATIVA_FONT}" --output-file "${font}" --no-hinting
          --unicodes=20-7e,a0-ff,2018-201d,2026,2212 --layout-features=kern --name-IDs=0,1,2,13,14
  DEPENDS "${RECREATIVA_FONT}" VERBATIM)
recreativa_pack("${site}/resources.pack" "${font}" "${RECREATIVA_HOST_TOOL}")
add_custom_target(pack ALL DEPENDS "${site}/resources.pack")

foreach(file index.html page.js host.js)
  configure_file(web/${file} "${site}/${file}" COPYONLY)
endforeach()
configure_file(data/shell/art/emblem.svg "${site}/icon.svg" COPYONLY)
