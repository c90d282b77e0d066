#!/usr/bin/env bash
# Re-records the demos that the lobby and attract mode play. Run it through `make replays`.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

demo() {
    "$ROOT/build/native/recreativa-tool" simulate "$1" --record "$ROOT/data/$1/demos/$2.replay" "${@:3}"
}

# A small field, the shape of a cabinet's screen, so that it reads well there.
demo estrellitas 1 --bot expert --seed 3 --field 480x360
