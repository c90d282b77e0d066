# shellcheck shell=bash
# Shared by the set-up scripts: where things live, and how they talk.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout, so that `make clean` and a second clone do not rebuild SDL.
CACHE=${RECREATIVA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/recreativa}
export ROOT CACHE

say() { printf 'recreativa: %s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }
