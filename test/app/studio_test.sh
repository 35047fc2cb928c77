#!/bin/bash
# The Studio, its library and its films.
# shellcheck source=test/app/windowed.sh
source "$(dirname "$0")/windowed.sh"

ground=808_000_040

# A red chair with its back to the north, and a brown table, made with the program itself.
make_furniture() {
    mkdir -p "my models"
    exits 0 script --world inward:flat <<END
fill 8c8 404 b6b core:texel#c02020
fill 8c8 474 bf5 core:texel#c02020
model export 8c8 "my models/chair.vox"
fill 8c9 606 9d9 core:texel#805020
fill 8c9 0e0 fff core:texel#805020
model export 8c9 "my models/table.schem"
END
}

test_library_is_filled_from_a_folder_and_shared_between_worlds() {
    install_copy
    make_furniture
    echo "VOX no more" >"my models/broken.vox"
    exits 1 model add "my models"
    has out "added chair"
    has out "added table"
    has err "broken.vox: "
    exits 0 script --world inward:garden <<END
part take Chair
carry put 111
get 111_474
carry export
part remove table
parts
END
    has out '"block":"core:texel#c02020"'
    ! tail -n 1 out | grep -q table || die "the part is still listed"
    test -s data/inward/parts/deleted/table.inward
    exits 0 script --world inward:flat <<<$'carry import chair-1.inward\ncarry put 111\nget 111_474'
    has out c02020
}

test_flight_to_a_waypoint_is_filmed_through_its_levels() {
    exits 0 script --world inward:flat --save "$save" <<END
goto ${ground}_816_888
waypoint set My hut
goto ${ground}_838
save
END
    exits 0 render --save "$save" --to "My hut" --quality low --size 63x36 -o flight.mp4
    ffprobe -v error -show_entries stream=codec_name,width,nb_frames -of csv=p=0 flight.mp4 >out
    grep -qE '^h264,64,[0-9]{2,3}$' out || die "that is no film of a few seconds"
    ffmpeg -v error -i flight.mp4 -f framemd5 - | cut -d , -f 6 | sort -u | wc -l >out
    (($(<out) > 30)) || die "the film hardly moves"
    exits 1 render --save "$save" --to Nowhere -o other.gif
    has err Nowhere
    [ ! -e other.gif ] || die "a failed film left a file"
}

test_two_films_are_made_by_the_button_and_the_game_goes_on() {
    install_copy
    exits 0 script --world inward:flat --save "$save" <<<$'waypoint set Here\nsave'
    start_display
    start_window "$save" --quality low
    eventually shows_the_world
    for name in flight flight-2; do
        press m i Right Right Return
        eventually test -s data/inward/pictures/$name.gif
    done
    catch_up
}

# In pixels of the mouse, of 0.12 degrees each: to the right of north, and below the horizon.
look() {
    xdotool mousemove_relative -- $(($1 - ${yaw:-0})) $(($2 - ${pitch:-0}))
    sleep 0.4
    yaw=$1 pitch=$2
}

press() {
    for key in "$@"; do
        xdotool key "$key"
        sleep 0.3
    done
}

# put_down X Y PATH: looks there, and places what is in hand.
put_down() {
    look "$1" "$2"
    xdotool click 3
    eventually saved_reply_matches "list $3" texel
}

test_chairs_are_imported_recoloured_seated_copied_shrunk_saved_and_entered() {
    install_copy
    make_furniture
    exits 0 script --world inward:flat --save "$save" <<END
mode fly
goto ${ground}_846
look 0 0
save
END
    start_display
    start_window "$save"
    eventually shows_the_world

    press k Right Right i
    xdotool type "$PWD/my models/chair.vox"
    press Return
    eventually test -s data/inward/parts/chair.inward
    press k Left Tab Tab Right Right Right Right Right Right Right Right e k
    put_down 0 495 ${ground}_814
    press y
    put_down 375 567 ${ground}_915
    press y
    put_down 0 730 ${ground}_816
    press y
    put_down -375 567 ${ground}_715
    saved_reply_matches "$(printf "get ${ground}_%s\n" 814_8f4 915_bf8 816_8fb 715_4f8)" texel
    [ "$(sort -u out | wc -l)" = 1 ] || die "the chairs do not all face the table"
    grep -q c02020 out && die "the chair was not recoloured"
    local back
    back=$(head -n 1 out)

    press k Right i
    xdotool type "$PWD/my models/table.schem"
    press Return
    eventually test -s data/inward/parts/table.inward
    press h
    put_down 0 617 ${ground}_815

    # The table, widened by a block each way, is the room. At one block, its copy is 16 times smaller.
    look 0 568
    press t t k Left Left Tab Tab Tab Tab Right Right l r f n c h
    put_down 0 568 ${ground}_825_706
    saved_reply_matches "get ${ground}_825_706_8f4" "${back:1:-1}"

    press F9 Return
    eventually shows_the_world
    for depth in 5 6; do
        sleep 1
        press z
        eventually saved_reply_matches where "\"depth\":$depth,.*\"height\":1\.8,"
    done
    has out "\"path\":\"${ground}_825_"
}

run_case
