#!/usr/bin/env bash
# Builds release 0.2 in build/baseline, for `make bench` to measure beside today's program.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly COMMIT=4b3cad4
readonly TREE=$ROOT/build/baseline
if [[ ! -f $TREE/$COMMIT ]]; then
    rm -rf "$TREE"
    mkdir -p "$TREE"
    git -C "$ROOT" archive "$COMMIT" | tar -x -C "$TREE"
    touch "$TREE/$COMMIT"
fi
cd "$TREE"
cmake --preset release
cmake --build build/release --target all bench-pace bench-gpu
