# A script that puts pad.html together from web/pad/ and the faces. It needs no web tool, since the
# desktop serves the page too. It writes OUT/pad.html, and OUT/pad_page.c with the same bytes.
set(folder "${CMAKE_CURRENT_LIST_DIR}/../web/pad")
set(art "${CMAKE_CURRENT_LIST_DIR}/../data/shell/art")

foreach(name words link controls main)
  file(READ "${folder}/${name}.js" text)
  string(APPEND SCRIPT "${text}")
endforeach()
string(REGEX REPLACE "\nimport [^\n]*" "" SCRIPT "${SCRIPT}")
string(REPLACE "\nexport " "\n" SCRIPT "${SCRIPT}")
string(REGEX REPLACE "\n *(/\\*\\*| \\*|//)[^\n]*" "" SCRIPT "${SCRIPT}")
string(REGEX REPLACE "\n[ \n]+" "\n" SCRIPT "${SCRIPT}")

foreach(number RANGE 1 8)
  file(READ "${art}/face${number}.svg" text)
  string(APPEND FACES "<button>${text}</button>")
endforeach()
file(READ "${folder}/style.css" STYLE)
configure_file("${folder}/pad.html" "${OUT}/pad.html" @ONLY)

file(READ "${OUT}/pad.html" bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE "${OUT}/pad_page.c" "#include \"hosts/server/routes.h\"
static const uint8_t page[] = {${bytes}};
const Bytes server_pad_page = {.data = page, .size = sizeof page};
")
file(TOUCH "${OUT}/pad.html")
