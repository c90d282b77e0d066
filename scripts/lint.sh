#!/usr/bin/env bash
# Runs every linter. `make lint` first builds what they need.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() { git ls-files --cached --others --exclude-standard "$@"; }

sources '*.c' '*.h' | xargs clang-format --dry-run --Werror
# web.c needs Emscripten's headers, and cmake/libraries/ is other people's code, included.
sources 'src/*.c' 'tests/*.c' | grep -v platform/web.c |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 4 clang-tidy --quiet -p build/sanitize \
        --extra-arg=-Wno-unused-command-line-argument --extra-arg=-fno-caret-diagnostics
sysroot=$(scripts/with-emscripten.sh em-config CACHE)/sysroot/include
sdl=$(sed -n 's/^SDL3_DIR:PATH=//p' build/web/CMakeCache.txt)/../../../include
clang-tidy --quiet src/platform/web.c -- --target=wasm32-unknown-emscripten -std=gnu17 -Isrc \
    -isystem "$sysroot" -isystem "$sdl" -fno-caret-diagnostics
npx eslint .
npx tsc --project web
sources '*.sh' .ci/run | xargs shellcheck --external-sources
