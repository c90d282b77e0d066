# Works out which games are built. Each is the id of one in this tree, or a folder that is laid out
# like examples/topo. It sets:
#   game_folders    each game's folder of sources
#   outside_roots   the include folders of those from outside
#   data_folder     a folder with the shell's data and theirs
#   data_files      all that is in it
# and writes built_games.def, which is src/app/games.def for this build.
set(RECREATIVA_GAMES "" CACHE STRING "Games to build, by id or folder; empty for src/app/games.def")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/app/games.def)

set(wanted ${RECREATIVA_GAMES})
if(NOT wanted)
  file(STRINGS src/app/games.def wanted REGEX "^GAME\\(")
  list(TRANSFORM wanted REPLACE "^GAME\\( *([^ )]+).*" "\\1")
endif()

set(data_folder "${PROJECT_BINARY_DIR}/linked-data")
file(REMOVE_RECURSE "${data_folder}")
file(MAKE_DIRECTORY "${data_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data/shell" "${data_folder}/shell" SYMBOLIC)
set(data_patterns "${PROJECT_SOURCE_DIR}/data/shell/*")

macro(recreativa_add_game root id)
  if(NOT "${id}" MATCHES "^[a-z][a-z0-9_]*$" OR "${id}" MATCHES "^(shell|core|rest)$")
    message(FATAL_ERROR "GAMES: '${id}' cannot be a game's id: use small letters, digits and _")
  elseif(EXISTS "${data_folder}/${id}")
    message(FATAL_ERROR "GAMES: there are two games called '${id}'")
  elseif(NOT EXISTS "${root}/data/${id}/manifest.yaml")
    message(FATAL_ERROR "GAMES: ${root}/data/${id}/manifest.yaml is missing")
  endif()
  file(CREATE_LINK "${root}/data/${id}" "${data_folder}/${id}" SYMBOLIC)
  list(APPEND data_patterns "${root}/data/${id}/*")
  list(APPEND game_folders "${root}/src/games/${id}")
  string(APPEND game_lines "GAME(${id})\n")
endmacro()

foreach(game ${wanted})
  if(NOT game MATCHES "[/.]" AND IS_DIRECTORY "${PROJECT_SOURCE_DIR}/src/games/${game}")
    recreativa_add_game("${PROJECT_SOURCE_DIR}" ${game})
    continue()
  endif()
  get_filename_component(root "${game}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
  file(GLOB ids RELATIVE "${root}/src/games" LIST_DIRECTORIES true "${root}/src/games/[!.]*")
  if(NOT ids)
    message(FATAL_ERROR "GAMES: '${game}' is neither a game of this tree nor a folder with src/games/ID in it")
  endif()
  list(APPEND outside_roots "${root}/src")
  foreach(id ${ids})
    recreativa_add_game("${root}" ${id})
  endforeach()
endforeach()

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${data_patterns})
file(CONFIGURE OUTPUT generated/built_games.def CONTENT "${game_lines}")

# recreativa_game_sources(TARGET SUBFOLDER...): adds the games' sources in those folders to a library.
# One from outside is compiled apart, so that it sees only the public headers and its own.
function(recreativa_game_sources target)
  foreach(folder ${game_folders})
    set(patterns ${ARGN})
    list(TRANSFORM patterns REPLACE "(.+)" "${folder}/\\1/*.c")
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    get_filename_component(id "${folder}" NAME)
    get_filename_component(root "${folder}/../.." ABSOLUTE)
    if(sources AND root IN_LIST outside_roots)
      add_library(${id}_${target} OBJECT ${sources})
      target_include_directories(${id}_${target} PRIVATE "${root}")
      target_link_libraries(${id}_${target} PRIVATE public $<$<STREQUAL:${target},arcade>:SDL3::SDL3>)
      target_compile_options(${id}_${target} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS>)
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:${id}_${target}>)
    else()
      target_sources(${target} PRIVATE ${sources})
    endif()
  endforeach()
endfunction()
