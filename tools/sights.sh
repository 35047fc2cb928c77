#!/bin/bash
# tools/sights.sh [PROGRAM [PICTURE]]: twelve places of the default world, by default as pictures/sights.jpg.
# It needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${1:-./run}
pictures=$(mktemp -d)
trap 'rm -rf "$pictures"' EXIT

start=$("$program" script <<<where | sed 's/.*true,"path":"\([^"]*\)".*/\1/')
# The block around the start at a depth.
around() { echo "${start:0:$1*4-1}"; }
land=$(around 29)
room=${land}_67b

count=10
# sight NAME HOUR EYE YAW PITCH
sight() {
    printf '%s\n' "time $2" "goto $3" "look $4 $5" settle "screenshot $pictures/$((count++))-$1.png 960x540"
}

{
    sight dawn 6.7 "${land}_65b_4fd" 70 3
    sight noon 12 "${land}_66b_b48" -135 -14
    sight night 0 "$start" 20 4
    sight shore 17.3 "${land}_659_8a8" -40 -6
    sight forest 10 "${land}_a57_8f8" 30 -8
    printf '%s\n' "fill ${land}_63b 441 a87 core:air" "set ${land}_63b_741 inward:lamp"
    sight cave 12 "${land}_63b_754" -20 -5
    for box in "111 e7e inward:planks" "121 e6e inward:brick" "222 d6d core:air" "134 156 core:air" \
        "139 15b inward:glass" "c23 c23 inward:lamp" "724 824 inward:gold" "523 523 inward:crystal" \
        "926 926 inward:ice"; do
        echo "fill $room $box"
    done
    sight room 16 "${room}_93d" -10 -4
    sight under-water 13 "${land}_835_8d8" -70 -12
    sight cell 17.8 "$(around 18)_aad" -15 -25
    sight crystal 14.5 "$(around 21)_89d" 12 -18
    sight galaxy 10 "$(around 24)_8ef" 0 -42
    sight planet 15 "$(around 27)_999" -45 -35
} | "$program" script --quality high >/dev/null
mkdir -p pictures
montage "$pictures"/*.png -tile 3x -geometry 640x360+2+2 -background '#141a2c' -quality 84 "${2:-pictures/sights.jpg}"
