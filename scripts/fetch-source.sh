#!/usr/bin/env bash
# Usage: fetch-source.sh NAME
# Puts a pinned source tree from sources.tsv in the cache, once, and prints its path.
# Tries upstream first, then Debian's source package through the machine's own apt mirror.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

readonly DEBIAN_SUITE=trixie
readonly KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg
readonly TABLE=${RECREATIVA_SOURCES:-$ROOT/scripts/sources.tsv}

from_upstream() {
    local url=$1 ref=$2 into=$3
    export GIT_TERMINAL_PROMPT=0
    # git has no connection timeout, so ask curl first: a closed network must fail in seconds.
    if [[ $url == https://* ]]; then
        curl --silent --head --fail --max-time 5 --output /dev/null "$url" || return 1
    fi
    git init --quiet "$into" && git -C "$into" remote add origin "$url" || return 1
    if git -C "$into" fetch --quiet --depth 1 origin "$ref" 2>/dev/null; then
        ref=FETCH_HEAD
    else
        # A server resolves tags and whole hashes; an abbreviated hash needs the history.
        git -C "$into" fetch --quiet --tags origin || return 1
    fi
    git -C "$into" checkout --quiet --detach "$ref" && rm -rf "$into/.git"
}

# Usage: source_line LABEL SUITE
# Prints a line for sources.list, if the machine has a mirror of the archive with that label.
source_line() {
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder, not the shell's.
    apt-get indextargets --format 'deb-src [signed-by='"$KEYRING"'] $(REPO_URI) '"$2"' main' "Label: $1" | sed -n 1p
}

from_debian() {
    local package=$1 into=$2 state=$CACHE/apt
    have apt-get && [[ -f $KEYRING ]] || return 1

    # A private list and state folder leave the system's apt settings alone. A mended release
    # reaches the security archive first, and the main one may list it before it has the files.
    mkdir -p "$state/lists/partial" "$state/cache" "$into"
    { source_line Debian-Security "$DEBIAN_SUITE-security" && source_line Debian "$DEBIAN_SUITE"; } >"$state/sources.list"
    [[ -s $state/sources.list ]] || return 1
    local apt=(apt-get -qq -oAPT::Sandbox::User="$(id -un)"
        -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=/dev/null
        -oDir::State::Lists="$state/lists" -oDir::Cache="$state/cache")
    "${apt[@]}" update >&2 || return 1
    (cd "$into" && "${apt[@]}" source --tar-only --download-only "$package" >&2) || return 1
    tar -xf "$into"/*.orig.tar.*[z2] -C "$into" --strip-components 1 && rm "$into"/*.tar.*
}

[[ $# -eq 1 ]] || die "usage: fetch-source.sh NAME"
row=$(awk -F '\t' -v name="$1" '$1 == name' "$TABLE")
[[ -n $row ]] || die "$TABLE has no source called '$1'"
IFS=$'\t' read -r name package url ref <<<"$row"

label=$ref
[[ ! $ref =~ ^[0-9a-f]{40}$ ]] || label=${ref:0:7}
target=$CACHE/src/$name-$label
if [[ ! -d $target ]]; then
    mkdir -p "$CACHE/src"
    work=$(mktemp -d "$target.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    say "fetching $name into $target"
    if from_upstream "$url" "$ref" "$work/upstream"; then
        mv "$work/upstream" "$target"
    elif [[ $package != - ]] && from_debian "$package" "$work/debian"; then
        mv "$work/debian" "$target"
    else
        die "could not get $name from $url at $ref, nor as Debian's source package '$package'"
    fi
fi
echo "$target"
