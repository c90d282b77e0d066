#!/usr/bin/env bash
# Builds release 0.1 in build/baseline, for `make bench` to measure beside today's program.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly COMMIT=975f81c
readonly TREE=$ROOT/build/baseline
mkdir -p "$TREE"
git -C "$ROOT" archive "$COMMIT" | tar -x -C "$TREE"
cat >>"$TREE/CMakeLists.txt" <<CMAKE
foreach(name pace gpu)
  add_executable(bench-\${name} "$ROOT/bench/\${name}.c")
  target_link_libraries(bench-\${name} PRIVATE arcade)
endforeach()
target_link_options(bench-gpu PRIVATE LINKER:--wrap=SDL_GL_GetProcAddress_REAL)
CMAKE
cd "$TREE"
cmake --preset release
cmake --build build/release
