#!/bin/bash
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

# Each round colours 300 chunks and a carried block, turns the player by its own number, and saves.
# So each save also collects the parcel of two rounds before.
rounds() {
    awk -v first="$1" 'BEGIN {
        for (round = first; ; ++round) {
            for (chunk = 0; chunk < 300; ++chunk) printf "fill %03x 000 ff3 inward:clay#%x\n", chunk, round
            printf "put 0 core:air\ncarry copy 000\ncarry put fff\nlook %d 0\nsave\n", round
        }
    }'
}

# A journal that is no longer empty at its start means that the save itself is being written.
in_mid_save() {
    local mark=
    { LC_ALL=C read -r -n 1 -d '' mark <a.inward-journal; } 2>/dev/null || true
    [ -n "$mark" ]
}

# Plays rounds from that one on, and kills the game soon after it begins to write a.inward.
# On a busy machine the kill may land after that save has ended.
kill_in_mid_save() {
    "$inward" script --save a.inward --threads 1 < <(rounds "$1") >/dev/null &
    local game=$!
    started+=("$game")
    until in_mid_save; do kill -0 "$game"; done
    for ((spin = 0; spin < $2; ++spin)); do :; done
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}

test_kill_9_leaves_blocks_parcels_and_player_of_one_save() {
    exits 0 script --save a.inward < <(rounds 1 | head -n $((3 * 305)))
    local round=3 caught=0 tries=0
    while ((caught < 4)); do
        ((++tries < 60)) || die "no kill ever landed in the middle of a save"
        kill_in_mid_save $((round + 1)) $(((tries % 4) * 40))
        ! in_mid_save || ((++caught))

        exits 0 script --save a.inward < <(echo where && printf 'get %03x_ff3\n' {0..299} 4095)
        [ ! -s err ] || die "the save's own journal was doubted"
        round=$(sed -n 's/.*"yaw":\([0-9]*\)\.0.*/\1/p' out)
        [ "$(grep -c "\"inward:clay#$(printf %x "$round")\"" out)" = 301 ] || die "a mix of saves"
        exits 0 save check a.inward
        exits 0 save info a.inward
        has out "parcels: 2"
    done
}

test_backup_that_is_copied_in_after_a_kill_9_opens_whole() {
    exits 0 script --save a.inward < <(rounds 1 | head -n 305)
    cp a.inward backup
    local round=2
    exits 0 script --save a.inward < <(rounds 2 | head -n 305)
    until in_mid_save; do
        ((++round < 60)) || die "no kill ever landed in the middle of a save"
        kill_in_mid_save "$round" 0
    done
    cp backup a.inward
    exits 0 script --save a.inward <<<"get 12b_ff3"
    has out '"inward:clay#1"'
    has err "is set aside as a.inward-journal.set-aside"
    cmp a.inward backup
}

test_save_that_finds_no_room_loses_nothing() {
    exits 0 script --world inward:garden --save a.inward <<<$'set 111 inward:lamp\nsave'
    cp a.inward before
    deep=$(printf '777_%.0s' {1..3000})777
    (
        ulimit -f $(($(stat -c %s a.inward) / 1024 + 16))
        exits 1 script --save a.inward <<<"set $deep inward:maze"$'\nsave\nsave b.inward\n'"get $deep"
    )
    has out "cannot save to a.inward: File too large"
    has out "cannot save to b.inward: File too large"
    has out '"block":"inward:maze"'
    exits 0 script --save a.inward <<<"get 111"
    has out inward:lamp
    cmp a.inward before
    [ "$(ls -A)" = $'a.inward\nbefore\nerr\nout' ] || die "something was left behind"
}

test_two_programs_never_overwrite_each_other() {
    exits 0 script --save a.inward <<<save
    coproc first { "$inward" script --save a.inward; }
    started+=("$!")
    echo "set 111 inward:lamp" >&"${first[1]}"
    read -r _ <&"${first[0]}"
    exits 1 script --save a.inward <<<$'set 222 inward:maze\nsave\nsave b.inward'
    has out "cannot save to a.inward: another program has it open"
    echo save >&"${first[1]}"
    read -r reply <&"${first[0]}"
    [ "$reply" = '{"ok":true}' ] || die "$reply"
    exits 0 script --save a.inward <<<"get 111"
    has out inward:lamp
    exits 0 script --save b.inward <<<"get 222"
    has out inward:maze
}

test_installed_copy_keeps_any_name_in_the_xdg_folder() {
    install_copy
    exits 0 script --name unsaved <<<"set 111 inward:lamp"
    [ ! -e data ] || die "a folder was made with nothing to save"
    for name in "Мой мир" a/b ../x "it's \"ok\"" 'one " quote' "$(printf 'ж%.0s' {1..300})"; do
        exits 0 script <<<$'set 111 inward:lamp\n'"save as $name"
        file=$(sed -n 's/.*"file":"\(.*\)"}/\1/p' out)
        [ "$(dirname "$file")" = "$PWD/data/inward/saves" ] || die "$name went to $file"
        exits 0 script --name "$name" <<<$'get 111\nsave'
        has out inward:lamp
        exits 0 save info "$file"
        [ "$(head -n 1 out)" = "name: $name" ] || die "$name is not shown as typed"
    done
    XDG_DATA_HOME=relative HOME=$PWD/home exits 0 script --name x <<<save
    test -s home/.local/share/inward/saves/x.inward
}

test_tools_describe_check_salvage_unpack_and_pack() {
    exits 0 script --seed 5 --save "my world" <<<$'set 111_222_333 inward:lamp\nsave'
    exits 0 save info "my world"
    has out "seed: 5"
    has out "chunk files: 3"
    exits 0 save check "my world"
    has out "is sound: 1 edit in 3 chunk files"

    exits 0 save unpack "my world" loose
    [ "$(find loose/chunks -type f | wc -l)" = 3 ] || die "expected three chunk files"
    diff -r loose/packs/inward "$tests/../res/packs/inward"
    exits 1 save unpack "my world" loose
    has err "not an empty folder"
    exits 0 save pack loose packed
    exits 1 save pack loose packed
    has err "it exists"

    dd if=/dev/zero of=packed bs=1024 count=1 conv=notrunc status=none
    exits 1 save check packed
    has out "packed"
    exits 0 save salvage packed rescued
    has out "nothing was lost"
    exits 0 script --save rescued <<<"get 111_222_333"
    has out inward:lamp
    exits 1 save salvage "$tests/app/harness.sh" other
    has err "not an Inward save"
}

test_upgrade_lists_affected_builds_and_keeps_the_old_file() {
    exits 0 script --save a <<<$'set 111 inward:glass\nset 111_222 inward:lamp\nsave\nhash 111'
    tail -n 1 out >ground
    cp a before
    cp -r "$tests/../res/packs/inward" newer
    echo 'return function(chunk) chunk:fill("inward:ruby") end' >newer/interiors/glass.lua
    printf '\n[ruby]\n' >>newer/blocks.toml
    exits 0 save upgrade a b --pack newer
    has out "new blocks: inward:ruby"
    has out "  111 (inward:glass): 4095 blocks around 1 edit"
    exits 0 script --save b <<<$'set 222 inward:ruby\nhash 111'
    has out "$(<ground)"
    exits 0 save upgrade a c --pack newer --interiors
    exits 0 script --save c <<<"get 111_000"
    has out inward:ruby
    exits 1 save upgrade a a
    cmp a before
}

test_world_upgrade_passes_over_heightmaps_and_broken_packs() {
    install_copy
    mkdir -p data/inward/packs/broken
    echo 'id = =' >data/inward/packs/broken/pack.toml
    convert -size 64x64 xc:gray data/inward/packs/hills.png
    exits 0 script --world inward:garden <<<$'world new a 1 creative inward:garden\nworld upgrade a'
    has out "(upgraded)"
}

# The first release's addresses end with the look, and it words a scale otherwise.
as_saved() {
    sed -E 's|/[a-z0-9_]+-[0-9a-f]{6}[^"/]*"|"|g; s|,"scale":.*}$|}|' "$1"
}

test_sample_save_of_each_format_gives_its_hashes() {
    for sample in "$tests"/changes/storage/samples/format-*.inward; do
        cp "$sample" a.inward
        exits 0 save check a.inward
        for _ in "as it is" "once it is saved again"; do
            exits 0 script --save a.inward "${sample%.inward}.commands"
            diff <(as_saved out) <(as_saved "${sample%.inward}.replies")
            exits 0 script --save a.inward <<<save
        done
        exits 0 save check a.inward
    done
    exits 0 script --save new.inward <<<save
    exits 0 save info new.inward
    test -s "$tests/changes/storage/samples/format-$(sed -n 's/^format: //p' out).inward"
}

# A change to play that fails this needs a higher `play_rules`, once in a release.
test_each_releases_replay_matches_or_has_older_rules() {
    for replay in "$tests"/game/replay/releases/*.replay; do
        "$inward" replay "$replay" >out 2>err || has out "the rules have changed"
        exits 0 replay "$replay" --update new.replay --replace
        exits 0 replay new.replay
        ! grep -q "rules have changed" out || die "the update has older rules"
    done
}

test_update_carries_a_replay_of_older_rules_forward() {
    exits 0 script --world inward:flat --record today <<<$'look 20 -30\nhold forward 30\nsave a\nhold jump 9'
    sed '1s/2/1/; /^rules /d; s/^\(tick 17 none none \)[0-9a-f]\{8\}/\100000000/' today >old
    exits 1 replay old
    has out "first difference: tick 17"
    has out "the rules have changed: it was recorded under rules 1"
    exits 1 replay old --update old
    has err "add --replace"
    exits 0 replay old --update old --replace
    diff <(grep -Ev '^(:|attached) ' today) <(grep -Ev '^(:|attached) ' old)
    exits 0 replay old

    sed -i 's/^rules .*/rules 999/' today
    exits 1 replay today
    has err "today:2: it was recorded under rules 999"
}

test_script_records_and_replay_names_the_tick() {
    exits 0 script --seed 3 --record r <<<$'look 20 -30\nhold forward 30\nscreenshot a.png 8x8\ndive 1'
    rm a.png
    exits 0 replay r
    has out "ticks and 3 commands match"
    [ ! -e a.png ] || die "the replay wrote a file"
    sed -i 's/^\(tick 17 none none \)[0-9a-f]\{8\}/\100000000/' r
    exits 1 replay r
    has out "first difference: tick 17 (r:"
}

test_no_command_writes_over_a_save_or_unasked_over_other_work() {
    install_copy
    local flat=(--world inward:flat)
    exits 0 script "${flat[@]}" --save world <<<save
    cp world before
    exits 1 render "${flat[@]}" --size 8x8 -o world
    exits 1 script "${flat[@]}" <<<"screenshot world 8x8"
    exits 1 script "${flat[@]}" --record world --replace </dev/null
    exits 1 terrain --generator inward:classic --size 8 --map world --replace
    exits 1 verify record world --replace
    has err "world: it holds a save"
    cmp world before
    exits 1 script "${flat[@]}" --save new --record ./new <<<save
    [ ! -e new ] || die "a recording took the save's place"

    mkdir maps
    echo mine | tee notes >maps/planet.json
    exits 1 verify record notes
    exits 1 script "${flat[@]}" --record notes </dev/null
    exits 1 planet --size 64 --out maps
    [ "$(cat notes maps/*)" = $'mine\nmine' ] || die "a file was replaced"
    exits 0 script "${flat[@]}" --record notes --replace </dev/null
    exits 0 replay notes
    exits 0 render "${flat[@]}" --size 8x8 -o notes --replace

    local hut=data/inward/export/hut.vox
    exits 0 script "${flat[@]}" <<<"fragment.save 0 60 0 1 66 1 hut"
    cp "$hut" before
    exits 1 script "${flat[@]}" <<<"fragment.save 0 60 0 2 66 2 hut"
    has out "hut.vox: it exists"
    cmp "$hut" before
    exits 0 script "${flat[@]}" <<<$'fragment.save 0 60 0 2 66 2 hut --replace\nfragment.crop hut'
    has out '"size":"3x7x3"'
}

test_check_advises_a_salvage_only_where_one_can_help() {
    exits 1 save check absent
    has err "cannot read absent: No such file"
    echo notes >notes
    exits 1 save check notes
    ! grep -q salvage err || die "a salvage of a text file was advised"
    exits 0 script --world inward:flat --save a <<<save
    dd if=/dev/zero of=a bs=100 count=1 conv=notrunc status=none
    exits 1 save check a
    has err salvage
}

test_pack_names_a_key_in_world_json_that_it_would_lose() {
    exits 0 script --world inward:flat --save a <<<$'waypoint set home\nhand fine\nsave'
    exits 0 save unpack a loose
    exits 0 save pack loose b
    sed -i 's/"name": "home"/&, "colour": "red"/' loose/world.json
    exits 1 save pack loose c
    has err "world.json: unknown key 'colour'"
}

test_fragments_say_how_many_edits_they_leave_out_and_discard() {
    install_copy
    exits 0 script --world inward:flat <<'END'
set 808_000_040_212 inward:stone
fill 808_000_040_212 777 778 inward:gold
fragment.save 2 65 2 2 65 2 one
fragment.place one 4 65 2
fragment.place one 2 65 2
END
    sed -n 3p out | grep -q "leaves out 2 edits" || die "nothing was said to be left out"
    [ "$(sed -n 4p out)" = '{"ok":true}' ] || die "a paste into air had a notice"
    sed -n 5p out | grep -q "discarded 2 edits" || die "nothing was said to be discarded"
}

test_worlds_of_one_name_are_refused_and_a_deleted_one_comes_back() {
    install_copy
    local saves=data/inward/saves flat=(--world inward:flat)
    exits 0 script "${flat[@]}" --name A <<<$'set 111 inward:lamp\nsave'
    cp "$saves/A.inward" "$saves/A (1).inward"
    exits 1 script "${flat[@]}" <<<"world delete A"
    has out "A (1).inward"
    exits 1 script --name A </dev/null
    has err "could mean"
    exits 0 script "${flat[@]}" <<<"world delete $saves/A.inward"
    exits 0 script --name A <<<"get 111"
    has out inward:lamp
    exits 0 script "${flat[@]}" <<<$'worlds deleted\nworld restore A'
    exits 0 script --name "A 2" <<<"get 111"
    has out inward:lamp
}

run_case
