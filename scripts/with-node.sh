#!/usr/bin/env bash
# Usage: with-node.sh COMMAND...
# Runs the command with a Node.js that Playwright accepts on the PATH: the user's own if it is recent
# enough, else conda-forge's, installed in the cache. Debian 12's is too old.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly VERSION=20
readonly PREFIX=$CACHE/node-$VERSION

if ! have node || (($(node --print 'parseInt(process.versions.node)') < VERSION)); then
    [[ -x $PREFIX/bin/node ]] || from_conda_forge "$PREFIX" "nodejs=$VERSION"
    export PATH=$PREFIX/bin:$PATH
fi
exec "$@"
