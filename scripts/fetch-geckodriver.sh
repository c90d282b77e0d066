#!/usr/bin/env bash
# Prints the path of geckodriver, through which the tests drive Firefox. Debian has no package of
# it, so unless it is on PATH, conda-forge's is installed in the cache, once.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

if have geckodriver; then
    command -v geckodriver
    exit
fi
readonly PREFIX=$CACHE/geckodriver
if [[ ! -x $PREFIX/bin/geckodriver ]]; then
    have micromamba || die "fetching geckodriver needs micromamba: see docs/building.md"
    say "installing geckodriver from conda-forge into $PREFIX"
    micromamba create --yes --quiet --prefix "$PREFIX" --channel conda-forge geckodriver >&2
fi
echo "$PREFIX/bin/geckodriver"
