#!/bin/bash
# Starts the arcade's core in the firmware's own RetroArch, which already knows its screen and pad.
# shellcheck disable=SC1091 # PortMaster's files are on the device.

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    [[ -d $controlfolder ]] && break
done
source "$controlfolder/control.txt"
# shellcheck disable=SC1090
[[ -f $controlfolder/mod_$CFW_NAME.txt ]] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls

# Some firmwares keep this script and the port's folder apart.
port=/${directory:?}/ports/recreativa

# RetroArch finds no settings of its own on these firmwares.
settings=()
for file in /mnt/mmc/MUOS/retroarch/retroarch.cfg /run/muos/storage/info/config/retroarch.cfg \
    /home/odroid/.config/retroarch/retroarch.cfg; do
    [[ -f $file ]] && settings=(--config "$file")
done

PATH=$PATH:/usr/local/bin:/opt/retroarch/bin
retroarch "${settings[@]}" --libretro "$port/recreativa_libretro.so" >"$port/log.txt" 2>&1
pm_finish
