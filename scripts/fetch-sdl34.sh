#!/usr/bin/env bash
# Installs conda-forge's SDL 3.4 in the cache, once, and prints its prefix. The tests build against
# it to try the shaders on SDL's GPU API.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PREFIX=$CACHE/sdl-3.4
if [[ ! -d $PREFIX/lib/cmake/SDL3 ]]; then
    have micromamba || die "fetching SDL 3.4 needs micromamba: see docs/building.md"
    say "installing SDL 3.4 from conda-forge into $PREFIX"
    micromamba create --yes --quiet --prefix "$PREFIX" --channel conda-forge 'sdl3=3.4' >&2
fi
echo "$PREFIX"
