# shellcheck shell=bash
# Shared by the set-up scripts: where things live, and how they talk.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout, so that `make clean` and a second clone do not rebuild SDL.
CACHE=${RECREATIVA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/recreativa}
export ROOT CACHE
# The first that builds the site, and the one that set-up fetches.
export EMSCRIPTEN_VERSION=3.1.58

say() { printf 'recreativa: %s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# Prints column $1 of the rows of packages.tsv named by the other arguments, one package a line.
listed() {
    local column=$1 job
    for job in "${@:2}"; do
        awk -F '\t' -v job="$job" -v c="$column" '$1 == job && $c != "-" { print $c }' \
            "$ROOT/scripts/packages.tsv"
    done | tr ' ' '\n'
}

# Prints the version of a package that apt would install, or nothing.
apt_candidate() {
    LC_ALL=C apt-cache policy "$1" | awk '$1 == "Candidate:" && $2 != "(none)" { print $2; exit }'
}

# Usage: from_conda_forge PREFIX PACKAGE
from_conda_forge() {
    have micromamba || die "install micromamba, which set-up needs to fetch $2 from conda-forge"
    say "installing $2 from conda-forge into $1"
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2
}
