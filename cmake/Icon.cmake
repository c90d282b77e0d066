# recreativa_icon(FILE SIZE [OPTION...]): the rule for a PNG of the emblem. Options are rsvg-convert's.
set(RECREATIVA_EMBLEM "${PROJECT_SOURCE_DIR}/data/shell/art/emblem.svg")

function(recreativa_icon file size)
  find_program(RSVG_CONVERT rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(OUTPUT ${file}
    COMMAND ${RSVG_CONVERT} --width ${size} ${ARGN} --output ${file} "${RECREATIVA_EMBLEM}"
    DEPENDS "${RECREATIVA_EMBLEM}" VERBATIM)
endfunction()
