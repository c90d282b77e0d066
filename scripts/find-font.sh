#!/usr/bin/env bash
# Usage: find-font.sh [licence]
# Prints the path of Quicksand Bold, or of its licence: the system's, or else a cached copy from npm.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PACKAGE=@expo-google-fonts/quicksand@0.4.1
font=${RECREATIVA_SYSTEM_FONT:-/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf}
licence=/usr/share/doc/fonts-quicksand/copyright
if [[ ! -f $font ]]; then
    font=$CACHE/font/package/700Bold/Quicksand_700Bold.ttf
    licence=$CACHE/font/package/LICENSE_FONT
fi
if [[ ! -f $font ]]; then
    have npm || die "the Quicksand typeface is missing: install fonts-quicksand, or npm to fetch it"
    say "fetching $PACKAGE into $CACHE/font"
    mkdir -p "$CACHE/font"
    (cd "$CACHE/font" && tar -xzf "$(npm pack --silent "$PACKAGE")")
fi
if [[ ${1:-} == licence ]]; then echo "$licence"; else echo "$font"; fi
