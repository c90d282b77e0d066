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
[[ -x $PREFIX/bin/geckodriver ]] || from_conda_forge "$PREFIX" geckodriver
echo "$PREFIX/bin/geckodriver"
