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

# sheet SCENE MODE SIZE DENSITY LEVEL:TICK...: six levels, in two rows, at half their pixels.
sheet() {
    local shot files=()
    for shot in "${@:5}"; do
        files+=("$work/$2-${shot%:*}.png")
        shoot "$1" "${shot#*:}" "${files[-1]}" --size "$3" --density "$4" --lang en --mode "$2" --stage "${shot%:*}"
    done
    convert \( "${files[@]:0:3}" +append \) \( "${files[@]:3}" +append \) -append -scale 50% "png:$work/$2"
}

shoot coffee-play 1500 "$work/coffee" --size 640x480 --stage 4
shoot estrellitas-play 1000 "$work/estrellitas" --size 640x480
shoot selva-play 700 "$work/selva" --size 640x480
sheet coffee-play story 320x240 2 3:130 6:330 10:130 14:130 18:330 24:330
sheet estrellitas-play journey 640x560 1 4:700 6:700 9:700 13:700 19:700 22:700
sheet selva-play expedition 640x560 1 1:470 5:470 6:470 10:470 12:470 17:470
mkdir "$work/home"
{
    echo 'medals:'
    printf -- '- {game: estrellitas, medal: %s, earned: true}\n' handful dry smile row calm crown
    echo '- {game: estrellitas, medal: sackful, best: 41}'
} >"$work/home/progress.yaml"
shoot shelf 60 "$work/shelf" --size 700x380 --lang en --game estrellitas --home "$work/home"
"$ROOT/build/native/recreativa-tool" merge "$ROOT/tests/samples/v2/family.backup" --home "$work/family" >/dev/null
for scene in players player; do
    shoot "$scene" 60 "$work/$scene.png" --size 700x380 --lang en --home "$work/family"
done
convert "$work"/{players,player}.png +append "png:$work/players"
convert -size 900x1200 'gradient:#f4f0e8-#cfcbc4' -stroke '#402010' -strokewidth 14 -fill '#c98a3c' \
    -draw 'ellipse 420,560 230,200 0,360 ellipse 200,480 60,140 0,360 ellipse 640,480 60,140 0,360' \
    -fill white -draw 'circle 340,520 340,480 circle 500,520 500,480' -fill '#402010' \
    -draw 'circle 350,525 350,512 circle 490,525 490,512 circle 420,620 420,595' \
    -fill '#ff7090' -draw 'ellipse 420,680 45,55 0,180 line 340,680 500,680' "$work/dog.jpg"
node "$ROOT/scripts/shoot-workshop.js" "$work/dog.jpg" "$work/workshop"
node "$ROOT/scripts/shoot-editor.js" "$work/editor"
node "$ROOT/scripts/shoot-party.js" "$work/party-0.png"
rounds=(coffee:7:560 estrellitas:3:900 selva:1:700 coffee:5:520)
for i in 0 1 2 3; do
    IFS=: read -r game stage tick <<<"${rounds[i]}"
    shoot round "$tick" "$work/party-$((i + 1)).png" --size 960x540 --lang en --game "$game" --mode party --stage "$stage" --players 4
done
shoot podium 200 "$work/party-5.png" --size 960x540 --lang en
convert \( "$work"/party-[012].png +append \) \( "$work"/party-[345].png +append \) -append -resize 50% "png:$work/party"
for game in party workshop editor players shelf coffee story journey expedition estrellitas selva; do
    pngquant --force --strip --output "$OUT/$game.png" "$work/$game"
done

clip lobby 60 36
clip coffee-play 1440 44 --stage 4
clip estrellitas-play 960 32
clip selva-play 640 36
gifsicle "$work"/{lobby,coffee-play,estrellitas-play,selva-play}.gif --no-warnings --optimize=3 --loopcount --output "$OUT/arcade.gif"
