#!/usr/bin/env bash
# Makes the PortMaster zip in dist/, from the arm64 tarball that is there.
set -euo pipefail
cd "$(dirname "$0")/.."

tarball=$(echo "$PWD"/dist/*-linux-arm64.tar.gz)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tarball" "$work/recreativa"
tar -xf "$tarball" -C "$work/tarball" --strip-components 1
cp "$work"/tarball/lib/libretro/* packaging/portmaster/{port.json,gameinfo.xml,README.md} "$work/recreativa"
cp -r "$work/tarball/share/doc/recreativa/licences" "$work/recreativa/licenses"
install -m 755 packaging/portmaster/Recreativa.sh "$work"
build/native/recreativa-tool screenshot lobby --size 640x480 --lang en --out "$work/recreativa/screenshot.png" >/dev/null
(cd "$work" && zip --quiet --recurse-paths "${tarball%-linux-arm64.tar.gz}-portmaster.zip" Recreativa.sh recreativa)
