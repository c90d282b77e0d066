#!/usr/bin/env bash
# Builds release 0.1 in build/baseline, for `make bench` to measure beside today's program.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly COMMIT=975f81c
readonly TREE=$ROOT/build/baseline
if [[ ! -f $TREE/CMakeLists.txt ]]; then
    mkdir -p "$TREE"
    git -C "$ROOT" archive "$COMMIT" | tar -x -C "$TREE"
    printf '%s\n' "add_executable(bench-pace \"$ROOT/bench/pace.c\")" \
        'target_link_libraries(bench-pace PRIVATE arcade)' >>"$TREE/CMakeLists.txt"
fi
cd "$TREE"
[[ -f build/release/build.ninja ]] || cmake --preset release
cmake --build build/release
