#!/usr/bin/env bash
# Usage: strip-data.sh DATA FOLDER
# Makes the folder a copy of the data without what only people read, for the site's download.
set -euo pipefail

rm -rf "$2"
cp -RL "$1" "$2"
find "$2" -name '*.svg' -exec perl -0pi -e 's/<!--.*?-->| xmlns="[^"]*"//gs; s/>\s+</></g' {} +
find "$2" \( -name '*.yaml' -o -name '*.grid' \) -exec perl -pi -e 's/^\s*(#.*)?\n//; s/ {2,}# .*//' {} +
find "$2" -name '*.glsl' -exec perl -pi -e 's|//.*||; s/^ +//; s/^\n//' {} +
