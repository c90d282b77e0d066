# recreativa_fetch(NAME VARIABLE): sets VARIABLE to the cached, pinned source tree of NAME.
function(recreativa_fetch name variable)
  execute_process(
    COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/fetch-source.sh" ${name}
    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()

# recreativa_build_once(TITLE SOURCE PREFIX OPTIONS [JOB]): builds and installs a CMake project into
# PREFIX, unless that has been done, after installing the system packages of JOB.
function(recreativa_build_once title source prefix options)
  if(CMAKE_TOOLCHAIN_FILE)
    set(toolchain --toolchain "${CMAKE_TOOLCHAIN_FILE}") # Not in PREFIX's name: each checkout has its own.
  endif()
  file(LOCK "${prefix}.lock" GUARD FUNCTION)
  if(EXISTS "${prefix}/complete")
    return()
  endif()
  if(ARGN AND NOT CMAKE_CROSSCOMPILING)
    execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/scripts/install-packages.sh" ${ARGN}
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
  message(STATUS "Building ${title} in ${prefix}: a couple of minutes, once")
  file(REMOVE_RECURSE "${prefix}/build")
  execute_process(COMMAND ${CMAKE_COMMAND} -S "${source}" -B "${prefix}/build" -G Ninja
                          "-DCMAKE_INSTALL_PREFIX=${prefix}" ${options} ${toolchain}
                  OUTPUT_FILE "${prefix}.log" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build "${prefix}/build" --target install
                  OUTPUT_VARIABLE log RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${title} did not build:\n${log}")
  endif()
  file(REMOVE_RECURSE "${prefix}/build")
  file(TOUCH "${prefix}/complete")
endfunction()
