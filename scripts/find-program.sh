#!/usr/bin/env bash
# Usage: find-program.sh NAME
# Prints the path of a program that Debian has no package of, such as geckodriver. Unless it is on the
# PATH, conda-forge's is installed in the cache, once.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PREFIX=$CACHE/$1
if ! have "$1" && [[ ! -x $PREFIX/bin/$1 ]]; then
    have micromamba || die "install $1, or micromamba to fetch it with"
    from_conda_forge "$PREFIX" "$1"
fi
PATH=$PATH:$PREFIX/bin command -v "$1"
