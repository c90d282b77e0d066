#!/usr/bin/env bash
# Usage: find-font.sh Quicksand|Comfortaa [licence]
# Prints the path of that family's bold face, or of its licence: the system's, or else a cached copy from npm.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

case $1 in
    Quicksand) name=quicksand version=0.4.1 ;;
    Comfortaa) name=comfortaa version=0.4.2 ;;
    *) die "usage: find-font.sh Quicksand|Comfortaa [licence]" ;;
esac
font=${RECREATIVA_SYSTEM_FONTS:-/usr/share/fonts/truetype}/$name/$1-Bold.ttf
licence=/usr/share/doc/fonts-$name/copyright
if [[ ! -f $font ]]; then
    font=$CACHE/$name/package/700Bold/$1_700Bold.ttf
    licence=$CACHE/$name/package/LICENSE_FONT
fi
if [[ ! -f $font ]]; then
    have npm || die "the $1 typeface is missing: install fonts-$name, or npm to fetch it"
    say "fetching $1 into $CACHE/$name"
    mkdir -p "$CACHE/$name"
    (cd "$CACHE/$name" && tar -xzf "$(npm pack --silent "@expo-google-fonts/$name@$version")")
fi
if [[ ${2:-} == licence ]]; then echo "$licence"; else echo "$font"; fi
