#!/bin/bash
# tools/window_rate.sh PROGRAM: frames a second on `low` in a real window on software OpenGL, while
# turning at the start and then in a dive. It works for any release, so run two in turn to compare.
set -euo pipefail
program=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work

Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -nolisten tcp 3>display 2>/dev/null &
started=("$!")
trap '{ kill "${started[@]}"; wait; } 2>/dev/null; rm -r "$work"' EXIT
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(<display)
export DISPLAY

# Mesa writes a line for each frame.
GALLIUM_HUD=frametime GALLIUM_HUD_PERIOD=0 GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$work \
    stdbuf -o0 "$program" play rate.inward --quality low 2>/dev/null &
started+=("$!")
# The sky shows once the world has loaded.
until (($(import -window root -crop 1x1+900+20 -format '%[fx:int(255*b)]' info:) > 90)); do sleep 0.3; done
sleep 1.5

rate() {
    local name=$1 frames began
    shift
    frames=$(wc -l <frametime*)
    began=$(date +%s%3N)
    "$@"
    echo "$name: $((($(wc -l <frametime*) - frames) * 1000 / ($(date +%s%3N) - began))) frames a second"
}

steps=()
for _ in {1..250}; do steps+=(mousemove_relative 12 0 sleep 0.02); done
rate turning xdotool "${steps[@]}"
xdotool type "/look 0 0"
xdotool key Return type "dive 8"
xdotool key Return
rate diving sleep 8
