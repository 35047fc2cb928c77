#!/bin/bash
# From the title screen on. Places on screen are half of their points, as the window is 360 high.
# shellcheck source=test/app/windowed.sh
source "$(dirname "$0")/windowed.sh"

await_title() {
    eventually shows_gold_at 50 180
}

shows_a_heart() {
    read -r red green blue <<<"$(colour_at 207 316)"
    ((red > 200 && green < 120 && blue < 120))
}

# slot NUMBER: where a slot of the hotbar, the grid or the output is.
slot() {
    case $1 in
    3[6-9]) echo $((362 + 29 * (($1 - 36) % 2))) $((103 + 29 * (($1 - 36) / 2))) ;;
    40) echo 449 118 ;;
    *) echo $((304 + 29 * $1)) 265 ;;
    esac
}

# shellcheck disable=SC2046
drag() {
    xdotool mousemove $(slot "$1") mousedown 1 mousemove $(slot "$2") mouseup 1
}

# Takes up a stack, drags it with the right button over two slots, and puts back the rest.
# shellcheck disable=SC2046
sprinkle() {
    xdotool mousemove $(slot "$1") click 1 mousemove $(slot "$2") mousedown 3 \
        mousemove $(slot "$3") mouseup 3 mousemove $(slot "$1") click 1
}

test_new_world_wood_pickaxe_shrink_build_waypoint_save_quit_load_and_follow() {
    install_copy
    start_display
    start_window
    await_title
    xdotool key Return
    xdotool type "%s ## <b>"
    xdotool key Tab 0 Tab Right Up Return
    eventually shows_a_heart
    save=$(echo data/inward/saves/*.inward)
    eventually saved_reply_matches vitals '"mode":"survival"'
    ! grep "OpenGL" err || die "leaving the title gave an error"

    # To the cherry tree in the garden.
    local start
    start=$("$inward" script --save "$save" <<<where | sed -E 's/.*true,"path":"([^"]*)".*/\1/')
    console "goto ${start%_*}_e${start: -2:1}6"
    for aim in "0 0/1" "0 -35/2"; do
        console "look ${aim%/*}"
        xdotool mousedown 1
        eventually saved_reply_matches inventory "^[^}]*wood\",\"count\":${aim#*/}"
        xdotool mouseup 1
    done

    xdotool key e
    drag 0 36
    # shellcheck disable=SC2046
    xdotool mousemove $(slot 40) keydown shift click 1 keyup shift
    sprinkle 0 36 38
    drag 40 4
    sprinkle 0 36 37
    drag 4 38
    drag 40 5
    xdotool key e
    eventually saved_reply_matches inventory 'planks","count":4.*stick","count":3.*wood_pickaxe","count":1'

    console "look 0 -70"
    xdotool key z
    eventually saved_reply_matches where '"depth":32,.*"height":1\.8,'
    console "look 0 -55"
    xdotool click 3
    eventually saved_reply_matches builds '"block":"inward:planks","edits":1,"depth":32'
    xdotool key n
    xdotool type "My hut"
    xdotool key Return
    eventually saved_reply_matches $'where\nwaypoints' "My hut"
    local hut
    hut=$(grep -o '"path":"[^"]*"' out)
    xdotool key v
    eventually saved_reply_matches where '"depth":31,.*"height":1\.8,'
    xdotool key Escape v
    await_title
    xdotool key q
    eventually has_quit
    wait "$game"

    start_window
    await_title
    xdotool key Return Return
    eventually shows_a_heart
    eventually saved_reply_matches worlds '"name":"%s ## <b>"'
    xdotool key m f
    eventually saved_reply_matches waypoints '"followed":.*"levels_down":1'
    # V has left the block in view, and so the marker.
    xdotool key z
    eventually saved_reply_matches where "$hut"
    eventually saved_reply_matches waypoints '"My hut".*\]}$'
    saved_reply_matches inventory wood_pickaxe
}

lists() {
    "$inward" script <<<worlds | grep -o '"name":"[^"]*"' | cut -d '"' -f 4 | LC_ALL=C sort | paste -sd '|' >out
    [ "$(<out)" = "$1" ]
}

test_list_of_worlds_works_by_keyboard_alone_and_takes_cyrillic() {
    install_copy
    exits 0 script <<<'world new first'
    start_display
    start_window
    await_title
    xdotool key w r
    setxkbmap ru
    # The keys in the places of V, B and H.
    xdotool key shift+55 56 43 Return
    eventually lists "Мир"
    setxkbmap us
    xdotool key c Return u Return
    eventually lists "Мир|Мир 2|Мир 2 (upgraded)"
    xdotool key e
    xdotool type "$PWD/sent.inward"
    xdotool key Return d Return d Right Return
    eventually lists "Мир|Мир 2"
    xdotool key i
    xdotool type "$PWD/sent.inward"
    xdotool key Return
    eventually lists "Мир|Мир 2|Мир 2 (upgraded)"
}

test_palette_is_searched_and_an_address_is_copied_and_pasted() {
    start_display
    start_game
    xdotool key e mousemove 200 104 click 1
    xdotool type "crystal pick"
    xdotool mousemove 104 136 mousedown 1 mousemove 304 265 mouseup 1 key Escape
    eventually saved_reply_matches inventory '\[\{"item":"inward:crystal_pickaxe"'

    xdotool key m Right Right Tab Return Escape
    console "goto 111_222"
    xdotool key m Right Right Tab Tab ctrl+v Return
    eventually saved_reply_matches where '"path":"87a_8cc"'
    xdotool key b
    eventually saved_reply_matches where '"path":"111_222"'
    kill "$game"
    wait "$game"
    exits 0 replay game.replay
}

# The world behind it is pale.
shows_a_panel() {
    read -r red _ <<<"$(colour_at 400 142)"
    ((red < 60))
}

open_the_aimed_block() {
    catch_up
    eventually shows_the_world
    xdotool click 3
    eventually shows_a_panel
}

test_sign_and_chest_are_used_by_mouse_and_keys() {
    start_display
    start_window "$save" --world inward:workshop
    eventually shows_the_world
    console "fill 888 030 f3f inward:stone"
    console "set 888_845 inward:sign"
    console "goto 888_858"
    console "look 0 -18"
    open_the_aimed_block
    xdotool type "Mind the gap"
    xdotool key Return
    eventually saved_reply_matches "state 888_845" '"label":"Mind the gap"'
    console "set 888_845 inward:chest"
    console "look 0 -24"
    open_the_aimed_block
    xdotool mousemove 208 275 click 1 key Escape
    eventually saved_reply_matches "state 888_845" '"item":"inward:wire","count":64'
}

# button_box UNIT: left, top, width and height of the first button, in units of so many pixels.
button_box() {
    local colour
    colour=$(colour_at $((50 * $1)) $((180 * $1)))
    import -window root miff:- | convert - -fill black +opaque "rgb(${colour// /,})" -format %@ info: |
        awk -F '[x+]' -v unit="$1" '{ printf "%.0f %.0f %.0f %.0f\n", $3 / unit, $4 / unit, $1 / unit, $2 / unit }'
}

test_interface_has_the_same_proportions_at_3840x2160() {
    mkdir -p config/inward
    printf 'quality = "low"\nrender_scale = 0.25\nreduced_motion = true\n' >config/inward/settings.toml
    install_copy
    local size unit usual large
    for size in 1280x720 3840x2160; do
        unit=$((${size#*x} / 360))
        rm -f display
        SIZE=$size start_display
        SIZE=$size start_window
        eventually shows_gold_at $((50 * unit)) $((180 * unit))
        button_box "$unit" >"$size"
        kill "$game"
        eventually has_quit
    done
    read -ra usual <1280x720
    read -ra large <3840x2160
    ((usual[2] > 50)) || die "no button was found: ${usual[*]}"
    for side in 0 1 2 3; do
        (((usual[side] - large[side]) ** 2 <= 4)) || die "${usual[*]} became ${large[*]}"
    done
}

run_case
