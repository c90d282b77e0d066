#!/usr/bin/env bash
# Prints the path of conda-forge's actionlint, which is installed in the cache, once.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly PREFIX=$CACHE/actionlint
[[ -x $PREFIX/bin/actionlint ]] || from_conda_forge "$PREFIX" actionlint
echo "$PREFIX/bin/actionlint"
