#!/usr/bin/env bash
# Prints the path of micromamba, which installs from conda-forge. Unless it is on PATH, a pinned one
# is put in the cache, once.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly RELEASE=micromamba-2.9.0-0
readonly CHANNEL=${RECREATIVA_CONDA_FORGE:-https://conda.anaconda.org/conda-forge}
readonly PREFIX=$CACHE/$RELEASE

if have micromamba; then
    command -v micromamba
    exit
fi
if [[ ! -x $PREFIX/bin/micromamba ]]; then
    case $(uname -sm) in
    'Linux x86_64') system=linux-64 sum=8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd ;;
    'Linux aarch64') system=linux-aarch64 sum=e705ffeed90ce0659eb546e4b1e1028c9eaf0bc9cc854867b19ac5ce0ba5852f ;;
    *) die "no micromamba is pinned for $(uname -sm): install it, and put it on PATH" ;;
    esac
    mkdir -p "$CACHE"
    work=$(mktemp -d "$PREFIX.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    say "fetching $RELEASE from conda-forge into $PREFIX"
    curl --silent --show-error --fail --location --output "$work/archive" "$CHANNEL/$system/$RELEASE.tar.bz2"
    echo "$sum  $work/archive" | sha256sum --check --status || die "$RELEASE does not have its pinned checksum"
    mkdir "$work/root"
    tar -xjf "$work/archive" -C "$work/root" bin/micromamba
    mv "$work/root" "$PREFIX"
fi
echo "$PREFIX/bin/micromamba"
