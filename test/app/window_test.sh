#!/bin/bash
# Playing in a world.
# shellcheck source=test/app/windowed.sh
source "$(dirname "$0")/windowed.sh"

test_move_shrink_place_save_quit_and_see_the_block_again() {
    start_display
    start_game
    console "/fill 87a 5a5 bfb core:air"
    console "fill 87a 5a4 bf4 inward:planks"
    console "look 0 0"

    xdotool keydown w
    eventually saved_reply_matches where '"path":"87a_8c5"'
    xdotool keyup w
    xdotool mousemove_relative 100 50
    eventually saved_reply_matches where '"yaw":12\.0,"pitch":-6\.0'

    xdotool key z
    eventually saved_reply_matches where '"path":"87a_[78].4_...","depth":3,.*"height":1\.8,'
    console "goto 87a_8c4_86b"
    console "look 0 -75"
    console "select 3 inward:clay#ff00ff"
    xdotool key 1 click 5 click 5
    catch_up
    shows_magenta && die "the block shows before it is placed"
    xdotool click 3
    eventually shows_magenta
    xdotool key Escape q
    sleep 1
    has_quit && die "the game quit with unsaved work, without asking"
    xdotool key Return
    eventually has_quit
    wait "$game"
    exits 0 replay game.replay

    eventually test "$(colour_at 300 150)" = "0 0 0"
    start_game
    eventually shows_magenta
    xdotool key x
    eventually saved_reply_matches where '"depth":2,.*"height":1\.8,'
    xdotool key Escape q
    eventually has_quit
}

test_mouse_turns_past_the_edge_and_an_absolute_pointer_does_not_spin() {
    start_display
    start_game
    console "look 0 0"
    catch_up
    # Farther than the window is wide.
    xdotool mousemove_relative 750 0
    eventually saved_reply_matches where '"yaw":90\.0,'

    console "look 0 0"
    catch_up
    sleep 1
    for x in 420 520 521 520 521 520; do xdotool mousemove $x 180 sleep 0.2; done
    catch_up
    eventually saved_reply_matches where '"yaw":12\.0,"pitch":-?0\.0'
}

test_load_and_quit_ask_before_losing_work() {
    start_display
    start_game
    console "fill 87a 7bb 9db inward:clay#ff00ff"
    eventually saved_reply_matches "get 87a_8cb" ff00ff
    eventually shows_magenta
    xdotool click 1
    catch_up
    cp game.inward before

    xdotool key F9 Escape
    xdotool type /load
    xdotool key Return Escape
    catch_up
    shows_magenta && die "cancelling the load lost the edit"
    xdotool key F9 Return
    eventually shows_magenta

    xdotool click 1
    catch_up
    xdotool key Escape q n
    eventually has_quit
    cmp game.inward before
}

# ended_by STATUS COMMAND...: that ends the game, which sets its work aside.
ended_by() {
    local status=0
    "${@:2}"
    wait "$game" || status=$?
    [ "$status" = "$1" ] || die "the game exited with $status, not $1"
    has err "is set aside in"
}

signal_twice() {
    kill "-$1" "$game"
    kill "-$1" "$game" 2>/dev/null || true
}

main_thread_rests() {
    local before
    before=$(cut -d ' ' -f 14 "/proc/$game/task/$game/stat")
    sleep 0.5
    [ "$(cut -d ' ' -f 14 "/proc/$game/task/$game/stat")" = "$before" ]
}

test_work_is_rescued_from_any_signal_a_crash_and_a_lost_display() {
    ulimit -c 0
    start_display
    exits 0 script --world inward:garden --save "$save" <<<save
    cp "$save" before
    for way in TERM HUP INT SEGV display; do
        start_window "$save"
        eventually shows_the_world
        console "fill 87a 7bb 9db inward:clay#ff00ff"
        catch_up
        case $way in
        SEGV)
            # At any other moment it might hold a lock, and then there is no rescue.
            xdotool key Escape
            eventually main_thread_rests
            ended_by 139 kill -SEGV "$game"
            ;;
        display) ended_by 1 kill "${started[0]}" && has err "inward: the display has closed" ;;
        *) ended_by 0 signal_twice "$way" ;;
        esac
        cmp "$save" before
        exits 0 script --save "$save" <<<$'rescue\nrescue restore\nget 87a_8cb\nrescue discard'
        has out '"found":true,"edits":9'
        has out ff00ff
    done
}

kill_in_mid_rescue() {
    kill "$game"
    until compgen -G '.inward-draft-*' >/dev/null || has_quit; do :; done
    kill -9 "$game" 2>/dev/null || true
    wait "$game" 2>/dev/null || true
}

test_rescue_of_a_world_that_was_never_saved_is_offered_until_it_is_saved() {
    start_display
    start_window "$save" --world inward:garden
    eventually shows_the_world
    console "fill 87a 7bb 9db inward:clay#ff00ff"
    catch_up
    ended_by 0 kill "$game"
    # A kill in the middle of a rescue must not cost the one that was restored.
    for round in killed saved; do
        eventually test "$(colour_at 300 150)" = "0 0 0"
        start_window "$save"
        eventually shows_gold_at 160 215
        xdotool key Return
        eventually shows_magenta
        [ ! -e "$save" ] || die "restoring wrote the save"
        [ "$round" = saved ] || kill_in_mid_rescue
    done
    eventually saved_reply_matches "get 87a_8cb" ff00ff
    eventually test ! -e "$save.rescue" -a ! -e "$save.rescue-2"
}

test_rescue_that_is_older_than_the_save_becomes_a_world_of_its_own() {
    install_copy
    exits 0 script --world inward:garden --save "$save" <<<$'save\nset 111 inward:lamp\n'"save $save.rescue"
    exits 0 script --save "$save" <<<$'set 222 inward:maze\nsave'
    cp "$save" before
    start_display
    start_window "$save"
    eventually shows_gold_at 160 215
    xdotool key Return
    eventually test ! -e "$save.rescue"
    cmp "$save" before
    exits 0 script --name game <<<"get 111"
    has out inward:lamp
}

test_menu_saves_as_and_goes_back_to_the_previous_save() {
    install_copy
    start_display
    start_game
    console "fill 87a 7bb 9db inward:clay#ff00ff"
    eventually saved_reply_matches "get 87a_8cb" ff00ff
    console "fill 87a 7bb 9db core:air"
    eventually saved_reply_matches "get 87a_8cb" core:air
    xdotool key Escape p Return
    eventually shows_magenta

    cp game.inward before
    xdotool key Escape a
    xdotool type "a/b c"
    xdotool key Return
    eventually test -s "data/inward/saves/a%2fb c.inward"
    kill "$game"
    wait "$game"
    cmp game.inward before
    exits 0 script --name "a/b c" <<<"get 87a_8cb"
    has out ff00ff
    exits 0 replay game.replay
}

test_photo_mode_hides_the_hud_and_takes_a_picture_through_its_lens() {
    install_copy
    start_display
    start_game
    console "fill 87a 5a5 bfb core:air"
    console "set 87a_8c5 inward:clay#ff00ff"
    console "look 0 0"
    console "quality low 1"
    eventually shows_magenta
    local crosshair
    crosshair=$(colour_at 320 180)
    xdotool key p click 1
    xdotool click --repeat 14 --delay 20 4
    xdotool key F2
    eventually test -s data/inward/pictures/inward-1.png
    catch_up
    [ "$(colour_at 320 180)" != "$crosshair" ] || die "the crosshair still shows"
    # Without the lens, the block is 40 pixels wide.
    [ "$(convert data/inward/pictures/inward-1.png -format '%[fx:p{230,90}.r>0.4&&p{230,90}.g<0.25]' info:)" = 1 ] ||
        die "the lens did not magnify"

    # The second dial is the time, and goes back by quarters of an hour, to the small hours.
    xdotool key 2
    xdotool click --repeat 28 --delay 20 5
    xdotool key F2
    eventually test -s data/inward/pictures/inward-2.png
    [ "$(convert data/inward/pictures/inward-[12].png -format '%[fx:u.mean>1.5*v.mean]' info:)" = 11 ] ||
        die "the picture is not of the night"
    xdotool key p
    eventually saved_reply_matches time '"hour":([89]|1[0-9])\.'
}

test_keys_go_by_position_on_azerty_and_can_be_rebound() {
    start_display
    setxkbmap fr
    start_game
    # X numbers the keys in the places of W and 3 as 25 and 12, and that of J as 44.
    xdotool key 12 keydown 25
    eventually saved_reply_matches where '"path":"(87a_8.[0-9ab]|87[0-9]_...)"'
    xdotool keyup 25
    eventually saved_reply_matches inventory '"selected":2'

    # Settings, the Keys tab, and down to Shrink.
    xdotool key Escape t Right Down Down Down Down Right Return 44 Escape Escape
    eventually grep -qs 'shrink = "j"' config/inward/settings.toml
    xdotool key 44
    eventually saved_reply_matches where '"depth":3'
}

pointer_stays_at() {
    xdotool mousemove "$1" "$2"
    sleep 0.5
    [[ $(xdotool getmouselocation) == "x:$1 y:$2 "* ]]
}

window_measures() {
    [[ $(xdotool getactivewindow getwindowgeometry) == *"Geometry: $1" ]]
}

test_alt_tab_pauses_and_frees_the_mouse_and_the_window_resizes_and_fills_the_screen() {
    start_display
    openbox 2>/dev/null &
    started+=("$!")
    eventually xdotool get_num_desktops
    SIZE=480x270 start_game
    xdotool getactivewindow windowsize 500 300
    eventually window_measures 500x300
    xdotool getactivewindow windowmove 0 0

    pointer_stays_at 630 350 && die "the mouse was never captured"
    console "look 0 0"
    xdotool keydown s key alt+Tab
    eventually pointer_stays_at 630 350
    xdotool keyup s
    xdotool key F11
    eventually window_measures 640x360
    eventually shows_the_pause_menu
    xdotool key Escape
    console "goto 87a_8dc"
    catch_up
    sleep 1
    eventually saved_reply_matches where '"path":"87a_8dc"'
    xdotool key F11
    eventually window_measures 500x300
}

pulling_the_mouse_looks_down() {
    xdotool mousemove_relative 0 50
    saved_reply_matches where '"pitch":-[1-9]'
}

test_broken_settings_are_named_by_line_and_left_as_they_are() {
    mkdir -p config/inward
    printf 'invert = true\nvolume = loud\n' | tee before >config/inward/settings.toml
    start_display
    start_game
    has err "config/inward/settings.toml:2: "
    console "look 0 0"
    eventually pulling_the_mouse_looks_down
    xdotool key Escape t Down Right
    eventually grep -q "not kept" err
    cmp before config/inward/settings.toml
}

run_case
