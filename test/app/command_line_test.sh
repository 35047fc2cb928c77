#!/bin/bash
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

test_script_answers_each_line_and_goes_on_after_a_failure() {
    printf '\xef\xbb\xbf# note\r\n\r\nSET 7A3 Inward:Lamp\r\nget 7g3\r\nget 7a3' >s.txt
    exits 1 script s.txt
    [ "$(wc -l <out)" = 3 ] || die "expected three replies"
    has out '{"ok":true,"block":"inward:lamp"}'
    has err "s.txt:4: bad path '7g3'"
    mv out first
    tail -c +4 s.txt | iconv -t UTF-16 >wide.txt
    exits 1 script <wide.txt
    cmp out first
}

test_script_replies_before_its_input_ends() {
    coproc game { "$inward" script; }
    started+=("$!")
    echo "get root" >&"${game[1]}"
    read -r -t "${PATIENCE:-120}" reply <&"${game[0]}" || die "no reply"
    [ "$reply" = '{"ok":true,"block":"inward:tree"}' ] || die "$reply"
}

test_wrong_usage_exits_with_2_and_help_with_0() {
    for line in "fly" "render" "verify" "script --threads 0" "script --quality best" "bench speed" \
        "render -o a.png --size 9000x10" "render -o a.png --look 5" \
        "render -o a.png --dive 0" "render -o a.png --frames 5" "play --render-scale 3" "save unpack only_one" \
        replay "script --save a --name b"; do
        read -ra words <<<"$line"
        exits 2 "${words[@]}"
        [[ -s err && ! -s out ]] || die "$line should complain on standard error alone"
    done
    for line in "" play script render verify "verify record" "verify check" replay bench \
        save "save "{info,check,salvage,unpack,pack,upgrade}; do
        read -ra words <<<"$line"
        exits 0 "${words[@]}" --help
        has out --seed
    done
}

# quiet ARGS...: runs the program, which must have nothing to warn of.
quiet() {
    exits 0 "$@"
    [ ! -s err ] || die "inward $* complains"
}

test_options_that_have_no_effect_are_named() {
    exits 0 pack new mine --seed 3
    has err "warning: --seed has no effect on 'inward pack new'"
    exits 0 terrain --generator inward:flat --world inward:garden
    has err "--world has no effect on 'inward terrain'"
    exits 0 --seed 1 script --seed 2 --world inward:flat </dev/null
    has err "--seed is given more than once; '2' is the one that counts"

    quiet script --seed 5 --world inward:flat --pack mine --save a.inward <<<save
    quiet script --seed 5 --world Inward:Flat --mode creative --pack mine --save a.inward </dev/null
    exits 0 pack new other
    echo "-- newer" >>mine/lantern.lua
    exits 0 script --seed 6 --world inward:garden --mode survival --pack mine --pack other \
        --save a.inward </dev/null
    has err "a.inward: --seed 6 has no effect: the save's seed is 5"
    has err "the save's world is inward:flat"
    has err "the save's mode is creative"
    has err "--pack mine has no effect: the save keeps its own copy, which differs"
    has err "--pack other has no effect: the save was made without it"
}

test_an_address_as_a_seed_leads_to_its_place() {
    install_copy
    quiet script --world inward:flat --seed 7 <<<$'goto 808_000_040_111\nlook 30 -10\naddress'
    tail -n 1 out >there
    local address
    address=$(sed -E 's/.*"address":"([^"]*)".*/\1/' there)
    quiet script --seed "$address" --record a.replay <<<address
    cmp out there
    exits 0 replay a.replay

    exits 0 script --seed "$address" --world inward:garden </dev/null
    has err "the address is in inward:flat, but the world is inward:garden"
    exits 0 terrain --seed "$address" --generator inward:flat
    has err "takes only the seed of the address"
    local short=${address%/*}
    for part in "${short%/*}" "${short#*/}"; do
        exits 0 script --seed "$part" --world inward:flat <<<"world new ${#part} $part creative inward:flat"
        has err "the seed is hashed as text, since it is a bad address"
        has out '"warnings":["the seed is hashed as text'
    done
    quiet script --seed "12/31/1999" --world inward:flat <<<"world new there $address creative inward:garden"
    has out "the world is the address's, inward:flat, not inward:garden"
}

test_missing_and_broken_inputs_are_named() {
    exits 1 script gone.txt
    has err "gone.txt: No such file"
    exits 3 verify check gone.record
    has err "gone.record: No such file"
    exits 1 render --save gone.inward -o a.png
    has err "gone.inward"
    exits 1 render --size 8x8 -o gone/a.png
    has err "gone/a.png: No such file"
    exits 1 script --world moon </dev/null
    has err "unknown world 'moon'"
    exits 1 play
    has err "no display"
    exits 1 script --pack mod </dev/null
    has err "the pack mod: No such file"
    mkdir mod
    echo 'id = "mod"' >mod/pack.toml
    printf 'return function()\n  if then\nend' >mod/bad.lua
    exits 1 script --pack mod </dev/null
    has err "mod/bad.lua:2: "
    echo "not a save" >notes.txt
    exits 1 script --save notes.txt <<<save
    has err "notes.txt: it is not an Inward save"
    has notes.txt "not a save"
}

test_render_writes_a_dive_as_numbered_frames_and_a_reference_that_matches() {
    exits 0 render --dive 2 --frames 2 --size 96x54 -o dive.png
    [ "$(echo dive*)" = "dive-00000.png dive-00001.png dive-00002.png dive-00003.png" ] || die "wrote $(echo dive*)"
    exits 0 render --size 96x54 -o still.png
    cmp still.png dive-00000.png
    exits 0 render --reference --size 96x54 -o reference.png
    difference() { convert "$1" "$2" -scale 25% -compose difference -composite -format '%[fx:int(255*mean)]' info:; }
    cmp --silent still.png reference.png && die "the reference is the renderer's own picture"
    (($(difference still.png reference.png) < 10)) || die "the reference shows something else"
    (($(difference still.png dive-00003.png) > 20)) || die "the dive goes nowhere"
}

test_render_gives_the_same_picture_on_any_threads() {
    echo 87a_8cc >at.txt
    exits 0 render --world inward:garden --at @at.txt --look=-20,-15 --size 300x200 --threads 1 -o one.png
    exits 0 render --world inward:garden --at 87A_8CC --look -20,-15 --size 300x200 --threads 8 -o eight.png
    cmp one.png eight.png
    [ "$(identify -format '%wx%h %[fx:standard_deviation>0.1]' one.png)" = "300x200 1" ] ||
        die "the picture is blank, or of the wrong size"
}

test_console_keeps_worlds_settings_and_keys_as_the_screens_do() {
    install_copy
    exits 0 script <<'END'
world new "My hut" 7 survival inward:classic
world copy "My hut" spare
world rename spare Мир
world export Мир sent.inward
world delete Мир
world import sent.inward
world upgrade Мир
setting volume 15
bind shrink x
END
    exits 0 script <<<$'worlds\nsettings'
    [ "$(grep -o '"world":"inward:classic","seed":"7","mode":"survival"' out | wc -l)" = 3 ] ||
        die "expected three worlds"
    has out '"name":"Мир (upgraded)"'
    has out '"volume":15'
    has out '"shrink":"x","grow":"z"'
    exits 1 script --save "data/inward/saves/My hut.inward" <<<$'world delete "My hut"\nsetting volume 101'
    has err "that is the world in play"
    has err "expected 0 to 100"
}

test_tour_checks_itself_and_writes_pictures() {
    exits 0 tour pictures --quality low
    has out "Checked: a new game on the save has the same 4,096 blocks"
    [ "$(find pictures -name '*.png' | wc -l)" = 6 ] || die "expected six pictures"
}

run_case
