#!/usr/bin/env bash
# Usage: assemble-site.sh BUILD_FOLDER
# Makes site/ from a web build. The program goes in a folder named for its contents, so that no
# cache can pair a file of one release with a file of another.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$1"

rm -rf site page
mkdir -p site/release page
cp -R "$ROOT/web/workshop" "$ROOT/web/editor" "$ROOT"/web/*.js recreativa.js page
cp parts/* site/release
cp "$ROOT/web/manifest.webmanifest" "$ROOT/web/server.json" pad.html site
cp "$ROOT/data/shell/art/emblem.svg" site/icon.svg
pngquant --strip --nofs 48 --output site/icon.png icon.png

bundle=(esbuild --bundle --minify --target=es2020 --log-level=warning)
# Each file of the release, and its size in bytes.
files="{$(cd site/release && for file in *; do printf '"%s":%d,' "$file" "$(wc -c <"$file")"; done)}"
bundle+=(--define:RELEASE_FILES="${files/,\}/\}}")
"${bundle[@]}" page/page.js --format=esm --outfile=site/release/page.js
"${bundle[@]}" page/worker.js --outfile=site/worker.js
"${bundle[@]}" page/boot.js --charset=utf8 --outfile=page/inline.js
sed -e '/@BOOT@/{r page/inline.js' -e 'd' -e '}' "$ROOT/web/index.html" >site/index.html
for name in workshop editor; do
    "${bundle[@]}" "page/$name/main.js" --charset=utf8 --outfile=page/script.js
    "${bundle[@]}" "page/$name/style.css" --outfile=page/style.css
    sed -e '/@SCRIPT@/{r page/script.js' -e 'd' -e '}' -e '/@STYLE@/{r page/style.css' -e 'd' -e '}' \
        "page/$name/$name.html" >"site/$name.html"
done

release=$(cat site/*.* site/release/* | cmake -E sha256sum /dev/stdin | cut -c 1-10)
node "$ROOT/scripts/brotli.js" site/release/*
mv site/release "site/$release"
for file in site/index.html site/workshop.html site/editor.html site/worker.js; do
    text=$(sed "s/@RELEASE@/$release/g" "$file")
    printf '%s\n' "$text" >"$file"
done
