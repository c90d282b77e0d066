# recreativa_fetch(NAME VARIABLE): sets VARIABLE to the cached, pinned source tree of NAME.
function(recreativa_fetch name variable)
  execute_process(
    COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/fetch-source.sh" ${name}
    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()
