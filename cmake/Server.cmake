# Builds recreativa-server, which has the rules and no SDL.
list(TRANSFORM game_folders APPEND /rules/*.c OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
foreach(source ${sources})
  file(STRINGS "${source}" lines REGEX "^const Rules [a-z0-9_]+ =")
  if(lines MATCHES "Rules ([a-z0-9_]+)")
    string(APPEND declarations "extern const Rules ${CMAKE_MATCH_1};\n")
    string(APPEND addresses "&${CMAKE_MATCH_1}, ")
  endif()
endforeach()
file(CONFIGURE OUTPUT server_rules.c CONTENT [[
#include "hosts/server/judge.h"
@declarations@const Rules *const server_rules[] = {@addresses@NULL};
]])

recreativa_sources(sources hosts/server)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(server STATIC ${sources} "${PROJECT_BINARY_DIR}/server_rules.c" "${PROJECT_BINARY_DIR}/pad_page.c"
  src/platform/daemon_$<IF:$<BOOL:${WIN32}>,windows,posix>.c src/platform/random.c)
target_link_libraries(server PUBLIC common server_libraries)
add_executable(recreativa-server src/hosts/server/main.c)
target_link_libraries(recreativa-server PRIVATE server)
