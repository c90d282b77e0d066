#!/usr/bin/env bash
# Runs every linter. `make lint` first builds what they need.
set -euo pipefail
cd "$(dirname "$0")/.."

# The samples are as a release left them.
sources() { git ls-files --cached --others --exclude-standard "$@" ':!tests/samples'; }
tidy=(clang-tidy --quiet --extra-arg=-fno-caret-diagnostics)

sources '*.c' '*.h' | xargs clang-format --dry-run --Werror

# A few files need another system's headers. What is in cmake/ is mostly other people's code, included.
sources '*.c' ':!cmake' ':!src/*web.c' ':!*/platform/*windows.c' ':!*/shader_gpu.c' |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 4 "${tidy[@]}" -p build/sanitize \
        --extra-arg=-Wno-unused-command-line-argument --extra-arg-before="-I$PWD/examples/topo/src"
"${tidy[@]}" -p build/sanitize cmake/decoders/{mp3_extent,ogg_file}.c
"${tidy[@]}" -p build/gpu src/engine/video/shader_gpu.c
sdl=(-std=gnu17 -Iinclude -Isrc -isystem "$(scripts/fetch-source.sh sdl)/include")
"${tidy[@]}" src/platform/*windows.c -- "${sdl[@]}" --target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include
"${tidy[@]}" src/*/*web.c -- "${sdl[@]}" --target=wasm32-unknown-emscripten \
    -isystem "$(scripts/with-emscripten.sh em-config CACHE)/sysroot/include"

npx eslint .
npx tsc --project web
npx tsc --project web/tsconfig.worker.json
sources '*.sh' .ci/run | xargs shellcheck --external-sources
"$(scripts/find-program.sh actionlint)"
