#!/usr/bin/env bash
# Usage: with-node.sh COMMAND...
# Runs the command with a Node.js that Playwright accepts on the PATH: the user's own if it is recent
# enough, else conda-forge's, else the one in Emscripten's SDK. Debian 12's is too old.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly VERSION=20
readonly PREFIX=$CACHE/node-$VERSION

if have node && (($(node --print 'parseInt(process.versions.node)') >= VERSION)); then
    :
elif [[ -x $PREFIX/bin/node ]] || have micromamba; then
    [[ -x $PREFIX/bin/node ]] || from_conda_forge "$PREFIX" "nodejs=$VERSION"
    export PATH=$PREFIX/bin:$PATH
else
    sdk=$("$ROOT/scripts/fetch-emsdk.sh" "$EMSCRIPTEN_VERSION" "Node.js $VERSION or later")
    folders=("$sdk"/node/*/bin)
    export PATH=${folders[0]}:$PATH
fi
exec "$@"
