#!/bin/bash
# Makes the pictures of docs/guide.md and docs/studio.md in the real window. It needs the tests' packages.
set -euo pipefail
cd "$(dirname "$0")/.."
docs=$PWD/docs
set -- "$PWD/build/release/inward" pictures
# shellcheck source=test/app/windowed.sh
source test/app/windowed.sh
SIZE=960x540

# Software OpenGL takes a while to settle.
shoot() {
    sleep "${WAIT:-12}"
    import -window root -quality 82 "$docs/$1.jpg"
}

install_copy
mkdir models
for name in tree flower deer fox wolf bird beetle fish chest; do
    "$inward" script --world inward:flat <<<"set 8c8 inward:$name"$'\n'"model export 8c8 models/$name.vox" >/dev/null
done
start_display
start_window "$save" --quality medium
eventually shows_the_world
shoot guide-start
xdotool key m Right Right Right
shoot guide-map
xdotool key Escape
xdotool key z
shoot guide-small
xdotool key z
shoot guide-inside
xdotool key v
sleep 6
console "look 0 -60"
for _ in 1 2 3; do
    xdotool key x
    sleep 4
done
shoot guide-space
kill "$game"

"$inward" script --save shelf.inward --world inward:flat >/dev/null <<END
time 10
part add models
look 0 -22
hold place 1
hold back 12
select 2 core:air
look 14 -6
save
END
start_window shelf.inward --quality medium
eventually shows_the_world
xdotool key k Right Right
shoot studio
