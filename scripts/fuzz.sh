#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [TARGET...]
# Fuzzes each parser for that long. Run it through `make fuzz`.
# An input that breaks one is left in tests/samples/found/, where the tests will run it.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$ROOT"

readonly BUILD=build/fuzz

seed_replay() {
    local game
    for game in coffee estrellitas selva; do
        "$BUILD/recreativa-tool" simulate "$game" --max-ticks 130 --record "$1/$game" >/dev/null
    done
    "$BUILD/recreativa-tool" simulate coffee --max-ticks 30 --players 2 --stage 10 --record "$1/two" >/dev/null
}

# A pack is the signature, a version, and then each name and file after its length.
seed_pack() {
    block() { printf "\\x$(printf %02x $((${#1} + $2)))%s" "$1" && head -c "$2" /dev/zero; }
    {
        printf 'RCPK\x01'
        block shell/manifest.yaml 1
        block '{pictures: [a.grid], sounds: [b.yaml], languages: [en.yaml], demos: [d], files: [palette.txt]}' 0
        block shell/a.grid 1 && block $':\nk.\n.k' 0
        block shell/palette.txt 1 && block 'k #102030' 0
        block shell/b.yaml 1 && block 'tracks: [C4 E4]' 0
        block shell/en.yaml 1 && block 'place: {one: "{n}", other: b}' 0
        printf checksum
    } >"$1/small"
}

seed_tuning() { for game in a b c; do printf '%s%400s' "$game" '' >"$1/$game"; done; }
seed_binder() { cp --backup=numbered data/*/tuning.yaml data/coffee/{stages,formations}.yaml tests/samples/v1/*.yaml "$1"; }
# Each step is a member, a pause, and a frame after its length: two hellos, a set-up and a remark.
seed_relay() { printf '\0\0\13\0\1\1AAAAAAAA\1\1\13\0\1\0BBBBBBBB\0\1\4\3\0\1\7\1\1\4\4\2\1\0' >"$1/room" && seed_relay_couch "$1"; }
# The same for a couch: the screen's hello, a phone's, a touch and a show.
seed_relay_couch() { printf '\0\0\22\12\1AAAAAAAAKKKKKKKK\1\1\22\13\1BBBBBBBBKKKKKKKK\1\1\5\14\1\20\0\0\0\1\3\15\0\1' >"$1/couch"; }
# After the game, each frame follows its length: a standing and some input of the host's.
seed_peer() { for game in a b c; do printf '%s\20\7\0\15\1\1\1\0\0AAAAAAAA\14\7\0\4\3\1\0\1\0\3\2\1\0' "$game" >"$1/$game"; done; }
seed_request() {
    printf 'G/api/scores\ntable=selva.original.3.1p\npage=2' >"$1/list"
    printf 'G/api/replays/1' >"$1/replay"
    "$BUILD/recreativa-tool" simulate estrellitas --bot idle --seed 1800 --record "$1/run" >/dev/null
    printf 'P/api/scores\nname=ANA\nplayer=1\n\n' | cat - "$1/run" >"$1/post"
    printf 'P/api/scores\nname=<b>\nday=1800\nkey=0123456789abcdef\n\n' | cat - "$1/run" >"$1/keyed"
    printf 'G/api/tables\npage=1' >"$1/tables"
    printf 'G/api/scores\ntable=estrellitas.original.1p@1' >"$1/earlier"
    for action in approve=1 hide=1 bar=1 unbar=1 remove=1 season=2 open=1; do
        printf 'P/operator\n\nsecret=Ses%%2Dame&table=1&page=0&%s' "$action" >"$1/$action"
    done
}
seed_sound() { cp --backup=numbered data/*/sounds/*.yaml "$1"; }
seed_grid() { cp data/coffee/palette.txt data/coffee/art/{cup,bullet,font,dust}.grid "$1"; }
seed_zip() {
    cp tests/samples/v1/mod.zip "$1"
    (cd data && zip -q - selva/tuning.yaml selva/credits.yaml) >"$1/streamed.zip"
    (cd data && zip -q -fz "$ROOT/$1/large.zip" selva/credits.yaml)
}
seed_svg() {
    cp --backup=numbered tests/samples/mods/svg-*/coffee/art/* tests/samples/ordinary/svg-*/mod/selva/art/* data/estrellitas/art/{bag,cloud,pad}.svg "$1"
    echo '<svg color-interpolation="linearRGB"><mask id="m" mask-type="alpha"><circle r="4"/></mask><rect width="9" height="9" mask="url(#m)"/></svg>' >"$1/mask"
    echo '<svg width="9" height="9"><style>.a,#b{stroke:hsl(1,9%,9%);stroke-dasharray:1 2}</style><symbol id="s" viewBox="0 0 1 1"><path class="a" d="M0 0a1 1 0 011 1t1 1z"/></symbol><switch><use href="#s" opacity=".5"/></switch></svg>' >"$1/links"
}
seed_media() {
    local type
    cp --backup=numbered tests/samples/mods/gif-*/coffee/art/* "$1"
    for type in png jpg; do convert -size 9x9 gradient: "$1/a.$type"; done
    cp tests/samples/ordinary/png-exif/mod/selva/art/* "$1"
    head -c 2000 tests/samples/ordinary/mp3-loop-gap/mod/selva/sounds/theme.mp3 >"$1/noted.mp3"
    for type in wav mp3 ogg; do sox -n -r 8000 "$1/a.$type" synth 0.05; done
}
# FUZZ_FONTS may name more fonts, such as an OpenType one.
seed_font() {
    local font
    for font in "$(scripts/find-font.sh Quicksand)" "$(scripts/find-font.sh Comfortaa)" ${FUZZ_FONTS:-}; do
        hb-subset "$font" --text 'AVá%&Жω' --no-hinting --layout-features=kern --name-IDs=1 --output-file "$1/${font##*/}"
    done
}
seed_cup() { cp tests/samples/v1/latest.cup "$1"; }
# Each frame follows its length: a welcome, and a report of one phone.
seed_couch() { printf '\2\5\0\20\20\0\1\1\1\20\5\5\0\0\0\0\1\0\0\0' >"$1/phone"; }
seed_level() {
    local link
    cp tests/samples/v1/levels/*-stock.* data/selva/levels/expedition/4.yaml "$1"
    for link in tests/samples/v1/levels/*.link; do
        node -e 'process.stdout.write(Buffer.from(process.argv[1].slice(7, -1), "base64url"))' "$(cat "$link")" >"$1/${link##*/}.bytes"
    done
}
seed_records() { cp --backup=numbered tests/samples/v[12]/*.backup tests/samples/v1/{all.records,suspended.run} "$1"; }

seconds=$1
shift
[[ $# -gt 0 ]] || set -- replay tuning pack binder sound grid relay peer request zip svg media records font cup couch level
for target in "$@"; do
    corpus=$BUILD/corpus/$target
    [[ -d $corpus ]] || { mkdir -p "$corpus" && "seed_$target" "$corpus"; }
    say "fuzzing $target for $seconds s; its log is $corpus.log"
    if ! FUZZ_TARGET=$target "$BUILD/fuzzer" "$corpus" -max_total_time="$seconds" -max_len=8192 \
        -timeout=20 -artifact_prefix="tests/samples/found/$target-" 2>"$corpus.log"; then
        tail -n 40 "$corpus.log" >&2
        die "the fuzzer broke $target"
    fi
    tail -n 2 "$corpus.log"
done
