#!/usr/bin/env bash
# Usage: install-packages.sh JOB...
# Installs whichever system packages of those jobs in packages.tsv are missing.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

with_apt() {
    local package installed missing=() sudo=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
    for package in $(listed 2 "$@"); do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    # Some builds of Node.js bring npm with them and conflict with the npm package.
    if [[ " $* " == *" web "* ]] && ! have npm; then missing+=(npm); fi
    [[ ${#missing[@]} -gt 0 ]] || return 0

    say "installing with apt: ${missing[*]}"
    [[ $(id -u) -eq 0 ]] || sudo=(sudo)
    "${sudo[@]}" apt-get -qq update || say "a package list did not update; trying with the rest"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --yes --no-install-recommends "${missing[@]}" >/dev/null
}

with_brew() {
    local package missing=()
    for package in $(listed 3 "$@"); do
        brew list --versions "$package" >/dev/null || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    say "installing with Homebrew: ${missing[*]}"
    brew install "${missing[@]}"
}

if have apt-get; then
    with_apt "$@"
elif have brew; then
    with_brew "$@"
else
    say "set-up knows apt and Homebrew only. Make sure that you have your system's equivalent of:"
    listed 2 "$@" | xargs >&2
fi
