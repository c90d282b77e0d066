#!/usr/bin/env bash
# Usage: strip-data.sh FOLDER
# Makes the folder a copy of data/ without what only people read, for the site's download.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

rm -rf "$1"
cp -R "$ROOT/data" "$1"
find "$1" -name '*.svg' -exec perl -0pi -e 's/<!--.*?-->| xmlns="[^"]*"//gs; s/>\s+</></g' {} +
find "$1" \( -name '*.yaml' -o -name '*.grid' \) -exec perl -pi -e 's/^\s*(#.*)?\n//; s/ {2,}# .*//' {} +
