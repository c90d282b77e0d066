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

# clip SCENE FIRST_TICK FRAMES [FLAG...]: twenty frames a second, with one palette.
clip() {
    local i
    for ((i = 0; i < $3; i++)); do
        shoot "$1" $(($2 + 3 * i)) "$work/$1-$((100 + i)).png" --size 640x480 --lang en "${@:4}"
    done
    convert "$work/$1"-1{00,10,20}.png -append +dither -colors 255 "$work/palette.png"
    convert -delay 5 "$work/$1"-1??.png +dither -remap "$work/palette.png" "$work/$1.gif"
}

shoot coffee-play 1500 "$work/coffee" --size 640x480 --stage 4
shoot estrellitas-play 1000 "$work/estrellitas" --size 640x480
shoot selva-play 700 "$work/selva" --size 640x480
for level in 3 6 10 14 18 24; do
    shoot coffee-play $((level % 6 ? 130 : 330)) "$work/level-$((100 + level)).png" --size 960x720 --lang en --mode story --stage "$level"
done
montage "$work"/level-*.png -sample 320x240 -tile 3x2 -geometry +0+0 "png:$work/story"
for level in 4 6 9 13 19 22; do
    shoot estrellitas-play 700 "$work/sky-$((100 + level)).png" --size 640x560 --lang en --mode journey --stage "$level"
done
montage "$work"/sky-*.png -tile 3x2 -geometry 320x280+0+0 "png:$work/journey"
for level in 1 5 6 10 12 17; do
    shoot selva-play 470 "$work/place-$((100 + level)).png" --size 640x560 --lang en --mode expedition --stage "$level"
done
montage "$work"/place-*.png -tile 3x2 -geometry 320x280+0+0 "png:$work/expedition"
for game in coffee story journey expedition estrellitas selva; do
    pngquant --force --strip --output "$OUT/$game.png" "$work/$game"
done

clip lobby 60 36
clip coffee-play 1440 44 --stage 4
clip estrellitas-play 960 32
clip selva-play 640 36
gifsicle "$work"/{lobby,coffee-play,estrellitas-play,selva-play}.gif --no-warnings --optimize=3 --loopcount --output "$OUT/arcade.gif"
