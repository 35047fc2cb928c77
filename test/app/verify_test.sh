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
    exits 0 verify check "$tests/verify/cosmos.record" --threads 1
    mv out alone
    exits 0 verify check "$tests/verify/cosmos.record" --threads 8 --shuffle 5
    cmp out alone
}

# The built-in pack may have changed since a release. `update` accepts that, but no native change.
test_each_releases_own_packs_still_give_its_chunks() {
    for record in "$tests"/verify/releases/*.record; do
        cp "$record" released.record
        exits 0 verify update released.record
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
    exits 1 verify check "my record"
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

run_case
