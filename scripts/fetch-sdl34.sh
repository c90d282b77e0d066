#!/usr/bin/env bash
# Installs conda-forge's SDL 3.4 in the cache, once, and prints its prefix. The tests build against
# it to try the shaders on SDL's GPU API.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PREFIX=$CACHE/sdl-3.4
[[ -d $PREFIX/lib/cmake/SDL3 ]] || from_conda_forge "$PREFIX" 'sdl3=3.4'
echo "$PREFIX"
