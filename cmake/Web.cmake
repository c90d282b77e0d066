# Builds the site in site/: the program, its page, and a pack with the font cut down.
set_target_properties(recreativa PROPERTIES SUFFIX .js)
foreach(target rules common arcade libraries recreativa)
  target_compile_options(${target} PRIVATE -flto -Oz -funique-internal-linkage-names)
endforeach()
# Without LTO, and with no strings pooled, the linker's map can tell which data is theirs.
target_compile_options(decoders PRIVATE -Oz -fwritable-strings -funique-internal-linkage-names)
# A player waits for rasterising, and synthesis never stops, so these are worth the few kilobytes.
set_source_files_properties(src/engine/vector/coverage.c src/engine/vector/painter.c src/engine/audio/voice.c PROPERTIES COMPILE_OPTIONS -O2)
# Resuming a run plays all of it again, and this game's are the long ones.
file(GLOB long_rules src/games/coffee/rules/*.c)
set_source_files_properties(${long_rules} PROPERTIES COMPILE_OPTIONS -O2)
# EM_JS bodies are JavaScript, which pedantic C warnings misread.
set_source_files_properties(src/platform/web.c src/platform/canvas_web.c src/platform/network_web.c src/base/unicode_web.c PROPERTIES COMPILE_OPTIONS -Wno-pedantic)
# At -Oz, Emscripten links a memcpy and a memset that go a byte at a time. These are its usual ones.
set(libc "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc")
add_library(word_wise OBJECT "${libc}/emscripten_memcpy.c" "${libc}/emscripten_memset.c" "${libc}/emscripten_memmove.c")
target_include_directories(word_wise PRIVATE "${libc}" "${libc}/musl/src/internal" "${libc}/musl/src/include")
target_compile_options(word_wise PRIVATE -Os -fno-builtin -w -DEMSCRIPTEN_STANDALONE_WASM) # They call no JavaScript.
target_link_libraries(recreativa PRIVATE word_wise)
target_link_options(recreativa PRIVATE -flto -Oz
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain
  # Without noExitRuntime here, Emscripten shuts down as soon as main returns.
  -sINCOMING_MODULE_JS_API=canvas,printErr,noExitRuntime,instantiateWasm -sTEXTDECODER=2
  -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc
  # scripts/split-program.js goes by the names and the map, and then takes the names out.
  --profiling-funcs LINKER:-Map=recreativa.map
  -sBINARYEN_EXTRA_PASSES=--converge)

# The work on pixels, for a browser with no GPU. It shares the program's memory.
add_executable(painter src/engine/software/paint.c src/engine/software/paint_bytes.c src/engine/software/placement.c)
set_target_properties(painter PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY parts)
target_link_libraries(painter PRIVATE options SDL3::Headers)
target_compile_options(painter PRIVATE -flto -O2 -msimd128 -mbulk-memory -fPIC)
target_link_options(painter PRIVATE -flto -O2 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_paint_box,_paint_as_bytes)

# Latin-1, Latin Extended-A and the usual punctuation.
find_program(HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(OUTPUT font.ttf
  COMMAND ${HB_SUBSET} "${RECREATIVA_FONT}" --output-file font.ttf --no-hinting
          --unicodes=20-7e,a0-17f,2013,2014,2018-201e,2026,20ac,2212 --layout-features=kern --name-IDs=0,1,2,13,14
  DEPENDS "${RECREATIVA_FONT}" VERBATIM)
# What else the second typeface has: more Latin, Greek and Cyrillic.
add_custom_command(OUTPUT wide-font.ttf
  COMMAND ${HB_SUBSET} "${RECREATIVA_WIDE_FONT}" --output-file wide-font.ttf --no-hinting
          --unicodes=180-24f,370-52f,1e00-1eff,2116 --layout-features=kern --name-IDs=0,1,2,13,14
  DEPENDS "${RECREATIVA_WIDE_FONT}" VERBATIM)
set(pack_flags --parts parts)
recreativa_pack(data font.ttf wide-font.ttf COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/strip-data.sh" "${data_folder}" data
  COMMAND bash -c "rm -f parts/*.pack")

# An iPhone's home screen takes only a PNG, with no clear corners.
include(cmake/Icon.cmake)
recreativa_icon(icon.png 180 "--background-color=#1b1040")

add_custom_command(OUTPUT parts/first.wasm parts/rest.wasm
  COMMAND node "${PROJECT_SOURCE_DIR}/scripts/split-program.js" . parts
  DEPENDS recreativa scripts/split-program.js scripts/first-part.js scripts/move-data.js scripts/order-functions.js scripts/wasm-bytes.js
  COMMENT "Splitting the program" VERBATIM)

file(GLOB_RECURSE page CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT site/index.html
  COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/assemble-site.sh" "${PROJECT_BINARY_DIR}"
  DEPENDS recreativa painter parts/first.wasm resources.pack icon.png pad.html ${page} scripts/assemble-site.sh scripts/brotli.js
  COMMENT "Assembling the site" VERBATIM)
add_custom_target(site ALL DEPENDS site/index.html)
add_dependencies(site pack)
