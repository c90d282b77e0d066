#!/usr/bin/env bash
# Usage: with-emscripten.sh COMMAND...
# Runs the command with Emscripten on the PATH: the user's own if it is recent enough, else
# conda-forge's, installed in the cache.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

# conda-forge's 4.0.9 comes with a binaryen that fails at -Os.
readonly VERSION=3.1.58
readonly PREFIX=$CACHE/emscripten-$VERSION

recent_emcc() {
    have emcc && printf '%s\n' "$VERSION" "$(emcc -dumpversion)" | sort --version-sort --check=quiet
}

if ! recent_emcc; then
    [[ -x $PREFIX/bin/emcc ]] || from_conda_forge "$PREFIX" "emscripten=$VERSION"
    export PATH=$PREFIX/bin:$PATH CONDA_PREFIX=$PREFIX
fi
exec "$@"
