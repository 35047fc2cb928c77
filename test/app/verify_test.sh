#!/bin/bash
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

# write_pack DIR: a world of one type, which holds itself at every depth.
write_pack() {
    mkdir "$1"
    echo 'id = "mine"' >"$1/pack.toml"
    echo 'orb = { interior = "orb.lua" }' >"$1/blocks.toml"
    echo 'orbs = { root = "mine:orb" }' >"$1/worlds.toml"
    echo 'return function(chunk) chunk:fill("mine:orb") end' >"$1/orb.lua"
}

# Runs the commands that the last report printed, from another folder. Each must find its cause.
reproduces() {
    mv out report
    has report "reproduce: "
    while read -r cause && read -r command; do
        status=0
        (cd / && sh -c "$command") >out 2>err || status=$?
        [ "$status" = 1 ] || die "$command exited with $status"
        has out "${cause##*/}"
    done < <(sed -n 's/^cause [0-9]*: //p; s/^  reproduce: //p' report)
}

test_checked_in_record_guards_the_generators() {
    exits 0 verify check "$tests/tools/verify/cosmos.record" --threads 1
    mv out alone
    exits 0 verify check "$tests/tools/verify/cosmos.record" --threads 8 --shuffle 5
    cmp out alone
}

# The built-in pack may have changed since a release. `update` accepts that, but no native change.
test_each_releases_own_packs_still_give_its_chunks() {
    for record in "$tests"/tools/verify/releases/*.record; do
        exits 0 verify check "$record" --recorded-packs --strict
        cp "$record" released.record
        exits 0 verify update released.record
        has released.record " aimed"
        exits 0 verify check released.record
    done
}

test_altered_hash_is_named_and_update_mends_it() {
    exits 0 verify record r.txt --count 20 --seed=-1
    has err "--count 20 is too few to cover all"
    cp r.txt sound.txt
    read -r path hash _ < <(sed -n 9p r.txt)
    exits 0 script --seed=-1 <<<"hash $path"
    has out "$hash"
    sed -i "9s/$hash/${hash:0:31}$(tr 0-9a-f 1-9a-f0 <<<"${hash:31}")/" r.txt
    exits 1 verify check r.txt
    has out "first difference: $path: "
    has out "the record is damaged"
    reproduces
    exits 0 verify update r.txt
    has out "mended: "
    cmp r.txt sound.txt
}

test_pack_author_finds_reproduces_and_accepts_an_edit() {
    pack="it's \$my \"pack\""
    write_pack "$pack"
    exits 0 verify record "my record" --pack "$pack" --world mine:orbs --seed "a b"
    exits 3 verify check "my record"
    has err "made with the pack 'mine': add --pack"

    exits 1 verify check "my record" --pack "$pack" --seed=-2
    has out "from 1 cause"
    reproduces

    sed -i 's/ end/ chunk:set(1, 2, 3, "inward:gold") end/' "$pack/orb.lua"
    exits 1 verify check "my record" --pack "$pack"
    has out "cause 1: the script $pack/orb.lua changed"
    has out "123 was mine:orb, is inward:gold"
    reproduces
    exits 0 verify update "my record" --pack "$pack"
    has out "accepted: the script $pack/orb.lua changed"
    exits 0 verify check "my record" --pack "$pack"
}

test_command_reproduces_a_difference_at_depth_10000() {
    write_pack mine
    exits 0 verify record r.txt --pack mine --world mine:orbs
    line=$(awk 'length($1) == 39999 { print NR }' r.txt)
    sed -i -E "${line}s/ [0-9a-f]{32} / $(printf '0%.0s' {1..32}) /" r.txt
    exits 1 verify check r.txt --pack mine
    reproduces
    has out "(depth 10000)"
}

test_update_refuses_a_changed_algorithm_and_leaves_the_record() {
    exits 0 verify record r.txt --count 5
    sed -i -E 's/^(algorithm noise 1 values) .*/\1 000000000000/' r.txt
    cp r.txt before.txt
    exits 1 verify check r.txt
    has out "cause 1: the native algorithm noise changed under version 1"
    reproduces
    exits 1 verify update r.txt
    has err "nothing was updated"
    cmp r.txt before.txt
}

# write_desert DIR: a guest and a generator, neither of which the recorded world shows.
write_desert() {
    mkdir -p "$1/generators/dunes.files"
    printf 'id = "desert"\ndepends = ["inward"]\n' >"$1/pack.toml"
    echo 'nugget = { block = "inward:diamond", host = "inward:stone", rarity = 10 }' >"$1/guests.toml"
    echo 'sea-level = 0' >"$1/generators/dunes.toml"
    cat >"$1/generators/dunes.files/biomes.toml" <<'END'
[sand]
layers = [{ height = -1, block = "inward:sand" }]
plant-chance = 0.01
plants = [{ block = "inward:cactus" }]
END
    echo 'function generate_heightmap(_, _, w, h) local m = Heightmap(w, h) m:add(0.2) return m end' \
        >"$1/generators/dunes.files/script.lua"
}

test_default_record_misses_no_change_to_a_guest_or_a_generator() {
    write_desert pack
    exits 0 verify record r.txt --pack pack
    has out "2 of 2 guests"
    for change in guests.toml:d generators/dunes.files/{biomes.toml:s/0.01/0.02/,script.lua:s/0.2/0.3/}; do
        write_desert pack
        sed -i "${change#*:}" "pack/${change%:*}"
        exits 1 verify check r.txt --pack pack
        has out "pack/${change%:*} changed"
        ! grep -q "found by a search" out || die "no sample shows the change to ${change%:*}"
        has out "from 1 cause"
    done
}

test_search_finds_what_no_sample_shows_and_names_what_it_cannot_find() {
    write_pack mine
    exits 0 verify record r.txt --pack mine --world mine:orbs --count 1
    sed -i 's/ end/\nif chunk:ancestor(3) == "inward:gold" then\nchunk:fill("core:air")\nend end/' mine/orb.lua
    exits 1 verify check r.txt --pack mine
    has out "(not sampled, but found by a search)"
    reproduces

    sed -i 's/inward:gold/nothing/' mine/orb.lua
    exits 0 verify check r.txt --pack mine --budget 300
    has out "warning: mine/orb.lua: changed, no difference found in 301 chunks; none of them reached line 3"
    exits 3 verify check r.txt --pack mine --budget 300 --strict
}

test_record_takes_several_seeds_and_worlds_and_pins() {
    exits 0 verify record r.txt --count 2 --seed 1 --seed two --world inward:garden \
        --world inward:flat --pin 808_000_040 --pin 87a_8cc
    has out "recorded 16 chunks of 4 worlds"
    ! grep -q warning err || die "no option should be warned of"
    exits 0 script --seed two --world inward:garden <<<"hash 87a_8cc"
    has r.txt "87a_8cc $(grep -oE '[0-9a-f]{32}' out) "
    exits 0 verify update r.txt --pin 123
    [ "$(grep -c ' pinned$' r.txt)" = 12 ] || die "each world should have three pins"
    exits 0 verify check r.txt
    has out "all 20 chunks match"
    exits 2 verify check r.txt --seed 1
    exits 2 verify check r.txt --only 21
    exits 2 verify record other.txt --pin 12
}

test_reports_for_machines_tell_a_difference_from_a_failure_to_check() {
    write_pack mine
    exits 0 verify record r.txt --pack mine --world mine:orbs --count 3
    # reports STATUS VERDICT JUNIT: standard output is one object, whatever the outcome.
    reports() {
        exits "$1" verify check r.txt --pack mine --budget 50 --json --junit report.xml
        [ "$(wc -l <out)" = 1 ] || die "more than one object was printed"
        grep -qE "^\{.*\"verdict\": ?\"$2\".*\"cases\".*\}$" out || die "the verdict is not $2"
        has report.xml "$3"
    }
    reports 0 passed 'failures="0" errors="0"'
    sed -i 's/ end/ return end/' mine/orb.lua
    reports 0 warning "changed, no difference found"
    sed -i 's/mine:orb/inward:gold/' mine/orb.lua
    reports 1 failure "<failure"
    has out '"mine/orb.lua"'
    echo "end" >>mine/orb.lua
    reports 3 error "<error"
    has err "mine/orb.lua:2:"
}

test_rare_failure_of_a_script_is_never_recorded_as_the_truth() {
    write_pack mine
    exits 0 verify record r.txt --pack mine --world mine:orbs
    cp r.txt before
    cat >mine/orb.lua <<'END'
return function(chunk)
    chunk:fill("mine:orb")
    if chunk:ancestor(1) == "inward:gold" then chunk:sett(7, 7, 7, "inwrad:lamp") end
end
END
    exits 1 verify update r.txt --pack mine
    has err "nothing was recorded, as a script failed: mine/orb.lua:3"
    exits 2 verify check r.txt --pack mine --junit ./r.txt --replace
    cmp r.txt before
    exits 1 verify check r.txt --pack mine --junit reports/verify.xml
    has reports/verify.xml "<failure"
}

run_case
