#!/usr/bin/env bash
# Usage: fetch-emsdk.sh VERSION WHAT
# Has Emscripten's own SDK install that version in the cache, once, and prints its folder. It brings
# a Node.js too. WHAT is what to tell the user to install if that fails.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

sdk=$("$ROOT/scripts/fetch-source.sh" emsdk 2>/dev/null) || die "install $2, or micromamba to fetch it with"
if [[ ! -f $sdk/complete-$1 ]]; then
    say "installing Emscripten $1 with emsdk into $sdk"
    { "$sdk/emsdk" install "$1" && "$sdk/emsdk" activate "$1"; } >"$sdk/log" 2>&1 ||
        die "install $2, or micromamba to fetch it with; emsdk failed, as $sdk/log tells"
    touch "$sdk/complete-$1"
fi
echo "$sdk"
