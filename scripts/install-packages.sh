#!/usr/bin/env bash
# Usage: install-packages.sh JOB...
# Installs whichever system packages of those jobs in packages.tsv are missing.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

# Prints the first of the names in $1 that apt has.
available() {
    local name
    for name in ${1//|/ }; do
        if [[ $1 != *'|'* || -n $(apt_candidate "$name") ]]; then
            echo "$name"
            return
        fi
    done
    die "apt has no ${1//|/ and no }: install your system's equivalent"
}

with_apt() {
    local package installed missing=() chosen=() sudo=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    for package in $(listed 2 "$@"); do
        grep -qxF "${package//|/$'\n'}" <<<"$installed" || missing+=("$package")
    done
    # Some builds of Node.js bring npm with them and conflict with the npm package.
    if [[ " $* " == *" web "* ]] && ! have npm; then missing+=(npm); fi
    [[ ${#missing[@]} -gt 0 ]] || return 0

    say "installing with apt: ${missing[*]}"
    [[ $(id -u) -eq 0 ]] || sudo=(sudo)
    "${sudo[@]}" apt-get -qq update || say "a package list did not update; trying with the rest"
    for package in "${missing[@]}"; do chosen+=("$(available "$package")"); done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --yes --no-install-recommends "${chosen[@]}" >/dev/null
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
