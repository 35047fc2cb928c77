#!/bin/bash
# Playing by a controller's events alone, which come through a pipe as the kernel would send them.
# shellcheck source=test/app/windowed.sh
source "$(dirname "$0")/windowed.sh"

declare -A buttons=([A]=304 [B]=305 [X]=307 [Y]=308 [LB]=310 [RB]=311 [View]=314 [Menu]=315
    [Up]=544 [Down]=545 [Left]=546 [Right]=547)
declare -A axes=([walk]=1 [look_down]=4 [RT]=5)

# send TYPE CODE VALUE: one event, and the mark that ends a report.
send() {
    perl -e 'print pack "x16 S S l x24", @ARGV' -- "$@" >&4
}

tap() {
    for name in "$@"; do
        send 1 "${buttons[$name]}" 1
        send 1 "${buttons[$name]}" 0
        sleep 0.2
    done
}

push() {
    send 3 "${axes[$1]}" "$2"
}

pad_saves_and_finds() {
    send 1 "${buttons[View]}" 1
    tap Menu
    send 1 "${buttons[View]}" 0
    sleep 0.3
    "$inward" script --name cab <<<"$1" >out && grep -qE "$2" out
}

# There is no room beneath the feet until they leave the ground.
jumps_and_builds() {
    tap A LB
    pad_saves_and_finds builds '"block":"inward:dirt","edits":1,"depth":5'
}

shows_the_lawn() {
    read -r red green blue <<<"$(colour_at 100 200)"
    ((green > 110 && green > red + 30 && green > blue + 30))
}

test_controller_plays_from_the_title_to_a_saved_build() {
    install_copy
    mkfifo pad
    exec 4<>pad
    start_display
    INWARD_CONTROLLER=$PWD/pad start_window
    eventually shows_gold_at 60 186

    # A new, flat world, whose name is typed on the screen's keyboard.
    tap A Y Right Right A Left Left A Right A RB A
    tap RB RB RB Down A LB LB LB A
    eventually test -s data/inward/saves/cab.inward
    eventually shows_the_lawn
    eventually pad_saves_and_finds where '"depth":4,'
    local start
    start=$(grep -o '"path":"[^"]*"' out | head -n 1)

    push walk 32767
    eventually pad_saves_and_finds where '"path"'
    push walk 0
    push look_down 32767
    eventually pad_saves_and_finds where '"pitch":-90'
    push look_down 0
    ! grep -qF "$start" out || die "the stick did not walk"

    # The pause menu has every control. Thirteen down its list is building finer.
    tap Menu LB
    for _ in {1..13}; do tap Down; done
    tap A Right
    eventually jumps_and_builds

    push RT 255
    push RT 0
    eventually pad_saves_and_finds where '"depth":5,.*"height":1\.8,'
}

run_case
