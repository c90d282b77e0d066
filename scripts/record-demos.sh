#!/usr/bin/env bash
# Re-records the demos that the lobby and attract mode play. Run it through `make replays`.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

demo() {
    "$ROOT/build/native/recreativa-tool" simulate "$1" --record "$ROOT/data/$1/demos/$2.replay" "${@:3}"
}

demo coffee 1 --bot expert --max-ticks 2000 --seed 11 --players 2 --stage 2 --shields 1
demo coffee 2 --bot expert --max-ticks 2000 --seed 12 --seat 1 --stage 1
demo coffee 3 --bot expert --max-ticks 2000 --seed 13 --seat 2 --stage 4 --shields 2
demo coffee 4 --bot expert --max-ticks 2000 --seed 14 --players 2 --stage 7 --shields 2
demo coffee 5 --bot expert --max-ticks 2000 --seed 15 --seat 2 --stage 6 --shields 1
demo coffee 6 --bot expert --max-ticks 2000 --seed 16 --players 2 --stage 10 --shields 1
# A small field, the shape of a cabinet's screen, so that it reads well there.
demo estrellitas 1 --bot expert --seed 3 --field 480x360
demo selva 1 --bot expert --seed 1 --difficulty 3
