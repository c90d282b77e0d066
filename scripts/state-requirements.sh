#!/usr/bin/env bash
# Usage: state-requirements.sh OBJDUMP PROGRAM...
# Prints what a Linux package needs, with the glibc version read from the programs themselves.
set -euo pipefail

glibc=$("$1" --dynamic-syms "${@:2}" | grep -o 'GLIBC_[0-9.]*' | sort --version-sort | tail -n 1)
cat <<END
Recreativa needs glibc ${glibc#GLIBC_} or later; \`ldd --version\` shows yours.
For the picture it uses X11, Wayland or KMS/DRM; for sound, PulseAudio or ALSA; and for pads, udev.
It loads whichever of these is installed.
END
