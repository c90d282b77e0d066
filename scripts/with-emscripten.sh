#!/usr/bin/env bash
# Usage: with-emscripten.sh COMMAND...
# Runs the command with an Emscripten that can build the site on the PATH: the user's own, or else one
# from conda-forge, from apt or from its makers' SDK, whichever can be had first.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PREFIX=$CACHE/emscripten-$EMSCRIPTEN_VERSION

# From 4.0 on, it writes instructions that split-program.js does not allow for, since older phones lack them.
is_usable() { [[ $1 =~ ^3\.1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= ${EMSCRIPTEN_VERSION##*.})); }

if have emcc && is_usable "$(emcc -dumpversion)"; then
    :
elif [[ -x $PREFIX/bin/emcc ]] || have micromamba; then
    [[ -x $PREFIX/bin/emcc ]] || from_conda_forge "$PREFIX" "emscripten=$EMSCRIPTEN_VERSION"
    export PATH=$PREFIX/bin:$PATH CONDA_PREFIX=$PREFIX
elif ! have emcc && have apt-get && is_usable "$(apt_candidate emscripten)"; then
    "$ROOT/scripts/install-packages.sh" emscripten
else
    sdk=$("$ROOT/scripts/fetch-emsdk.sh" "$EMSCRIPTEN_VERSION" "Emscripten $EMSCRIPTEN_VERSION or a later 3.1")
    export PATH=$sdk/upstream/emscripten:$PATH EM_CONFIG=$sdk/.emscripten
fi
exec "$@"
