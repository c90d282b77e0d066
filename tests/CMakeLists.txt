# Every test_*.c is a cmocka program, and every *.test.js a file for Node's test runner.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.c fuzz/targets.c fuzz/network.c fuzz/mods.c fuzz/records.c
  ../src/hosts/sdl/clock.c)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC . SYSTEM PUBLIC "${CMOCKA_INCLUDE_DIR}")
target_link_libraries(test_support PUBLIC arcade server "${CMOCKA_LIBRARY}")
# After -Wextra, which would turn it on again.
target_compile_options(public INTERFACE $<$<BOOL:$<TARGET_PROPERTY:IS_TEST>>:-Wno-unused-parameter>)
set_target_properties(test_support PROPERTIES IS_TEST ON)
target_compile_definitions(test_support PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

if(RECREATIVA_FUZZ)
  add_executable(fuzzer fuzz/entry.c)
  target_link_libraries(fuzzer PRIVATE test_support -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  return()
endif()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.c)
foreach(source ${programs})
  string(REGEX REPLACE "(.+)/test_(.+)\\.c" "\\1-\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES IS_TEST ON)
  # Beside resources.pack.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(source MATCHES "^window/")
    add_test(NAME ${name} COMMAND xvfb-run --auto-servernum -s "-screen 0 1280x720x24 -noreset" $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 240 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  else()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS quick)
  endif()
endforeach()
add_test(NAME pictures-compare COMMAND compare-pictures)
set_tests_properties(pictures-compare PROPERTIES TIMEOUT 600 LABELS quick)
target_link_libraries(libretro-core PRIVATE core_host)
target_link_options(app-allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.test.js)
list(FILTER scripts EXCLUDE REGEX "^ports/")
foreach(script ${scripts})
  string(REGEX REPLACE "(.+)/(.+)\\.test\\.js" "\\1-\\2" name ${script})
  add_test(NAME ${name} COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

# These play thousands of seeds, or whole matches at their real speed. `make test-long` runs them.
set(long app-monkey app-netplay app-nothing_is_lost app-presses app-soak tool-balance tool-crowds tool-curves tool-limits
  tool-party tool-sounds web-delivery web-engines web-online web-party)
set_tests_properties(${long} PROPERTIES LABELS long)
