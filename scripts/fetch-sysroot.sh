#!/usr/bin/env bash
# Usage: fetch-sysroot.sh amd64|arm64
# Unpacks that architecture's Debian packages of what SDL needs into the cache, once, with
# conda-forge's glibc 2.28 in place of Debian's, and prints the folder. A private state folder
# leaves the system's apt settings alone.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

target=$CACHE/sysroot-$1-glibc-2.28
if [[ ! -d $target ]]; then
    have apt-get || die "a build for $1 needs apt, and a mirror that carries that architecture"
    mkdir -p "$CACHE"
    work=$(mktemp -d "$target.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    say "fetching $1 headers and libraries into $target"
    mkdir -p "$work/lists/partial" "$work/cache/archives/partial" "$work/root"
    touch "$work/status"
    apt=(apt-get -qq -oAPT::Sandbox::User="$(id -un)" -oDebug::NoLocking=1
        -oAPT::Architecture="$1" -oAPT::Architectures="$1"
        -oDir::State="$work" -oDir::State::status="$work/status" -oDir::Cache="$work/cache")
    "${apt[@]}" update >&2 || say "a package list did not update; trying with the rest"
    listed 2 sdl | xargs "${apt[@]}" install --yes --download-only --no-install-recommends libc6-dev >&2
    rm "$work"/cache/archives/libc6{,-dev}_*.deb
    for package in "$work"/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$work/root"
    done
    [[ $1 == arm64 ]] && system=aarch64 || system=64
    from_conda_forge "$work/glibc" "sysroot_linux-$system=2.28"
    for folder in lib64 usr/lib64 usr/include; do
        mkdir -p "$work/root/$folder"
        tar -C "$work"/glibc/*-conda-linux-gnu/sysroot/$folder -c --exclude='./locale' --exclude='./gconv' \
            --exclude='./linux' --exclude='./asm*' --exclude='./drm' . | tar -C "$work/root/$folder" -x
    done
    mkdir -p "$work/root/lib"
    ln --symbolic --relative "$work"/root/lib64/ld-linux* "$work/root/lib"
    # Absolute links would lead out of the folder.
    find "$work/root" -type l -lname '/*' | while read -r link; do
        ln --symbolic --force --no-dereference "$target$(readlink "$link")" "$link"
    done
    mv "$work/root" "$target"
fi
echo "$target"
