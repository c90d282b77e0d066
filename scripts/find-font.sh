#!/usr/bin/env bash
# Prints the path of Quicksand Bold: the system's, or else a cached copy from npm.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PACKAGE=@expo-google-fonts/quicksand@0.2.3
font=${RECREATIVA_SYSTEM_FONT:-/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf}
if [[ ! -f $font ]]; then
    font=$CACHE/font/package/Quicksand_700Bold.ttf
fi
if [[ ! -f $font ]]; then
    have npm || die "the Quicksand typeface is missing: install fonts-quicksand, or npm to fetch it"
    say "fetching $PACKAGE into $CACHE/font"
    mkdir -p "$CACHE/font"
    (cd "$CACHE/font" && tar -xzf "$(npm pack --silent "$PACKAGE")")
fi
echo "$font"
