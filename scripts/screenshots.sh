#!/usr/bin/env bash
# Redraws the manual's pictures from the program itself. Run it through `make screenshots`.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly OUT=$ROOT/docs/pictures
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$OUT"

shoot() { "$ROOT/build/native/recreativa-tool" screenshot "$1" --tick "$2" --out "$3" "${@:4}"; }

# clip SCENE FIRST_TICK FRAMES [FLAG...]: adds frames to the animation, twenty a second.
frames=0
clip() {
    local i
    for ((i = 0; i < $3; i++)); do
        shoot "$1" $(($2 + 3 * i)) "$work/$(printf %03d $((frames++))).png" --size 640x480 --lang en "${@:4}"
    done
}

shoot coffee-play 1500 "$work/coffee" --size 640x480 --stage 4
shoot estrellitas-play 1000 "$work/estrellitas" --size 640x480
shoot selva-play 700 "$work/selva" --size 640x480
for game in coffee estrellitas selva; do
    pngquant --force --strip --output "$OUT/$game.png" "$work/$game"
done

clip lobby 60 36
clip coffee-play 1440 44 --stage 4
clip estrellitas-play 960 32
clip selva-play 640 36
convert -delay 5 "$work"/*.png -ordered-dither o4x4,24 +dither gif:- | gifsicle --optimize=3 --loopcount --output "$OUT/arcade.gif"
