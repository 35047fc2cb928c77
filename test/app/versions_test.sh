#!/bin/bash
# What a later release does with what this one made. test/next_release stands in for it.
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

this=$inward
next=$(dirname "$inward")/inward-next
release_record=$tests/tools/verify/releases/1.record

# Its world rests on every algorithm but the planets'.
write_pack() {
    mkdir -p mine/generators/land.files
    echo 'id = "mine"' >mine/pack.toml
    convert -size 4x4 xc:red mine/red.png
    cat >mine/blocks.toml <<'END'
all = { interior = "all.lua" }
rock = {}
red = { texture = "red.png" }
END
    echo 'one = { block = "mine:red", host = "mine:all" }' >mine/guests.toml
    echo 'w = { root = "mine:all" }' >mine/worlds.toml
    cat >mine/all.lua <<'END'
return function(chunk)
    chunk:box(0, 0, 0, 15, 1, 15, "mine:rock")
    chunk:noise(8, 0, 0.6, 1, "mine:rock")
    chunk:scatter(0.1, "mine:all")
    for y = 0, 15 do chunk:set(chunk:random(1, 15), y, 15, "mine:red#" .. y) end
    chunk:set(0, tonumber("3"), 0, "mine:red#a")
    chunk:set(1, math.sin(0) * 9, 0, "mine:red#b")
    chunk:sculpt(2, function(shapes) shapes:ball(8, 8, 8, 3, "mine:rock") end)
    chunk:set(0, 15, 1, "mine:red")
    chunk:set(0, 15, 2, "mine:land_realm")
end
END
    echo 'sea-level = 0' >mine/generators/land.toml
    printf '%s\n' '[plain]' 'layers = [{ height = -1, block = "mine:rock" }]' \
        >mine/generators/land.files/biomes.toml
    echo 'function generate_heightmap(x, y, w, h) local map = Heightmap(w, h) map:add(0.1) return map end' \
        >mine/generators/land.files/script.lua
}

write_probes() {
    printf 'hash %s\n' root 0f1 0f2_808_010 >probes
}

test_each_algorithms_number_selects_its_code() {
    write_pack
    write_probes
    exits 0 script --pack mine --world mine:w --save old.inward <<<save
    exits 0 script --save old.inward probes
    mv out first
    inward=$next
    for algorithm in brushes guests heightmaps landscapes lua maths noise random sculptures seeds texels; do
        export SECOND=$algorithm
        exits 0 script --save old.inward probes
        cmp out first || die "a second version of $algorithm moved an old save's ground"
        exits 0 script --pack mine --world mine:w --save "$algorithm.inward" <<<save
        exits 0 script --save "$algorithm.inward" probes
        ! cmp -s out first || die "a new world does not use the second version of $algorithm"
    done
    inward=$this
    exits 1 script --save texels.inward probes
    has err "needs version 2 of the algorithm 'texels'"
}

test_planet_keeps_its_version_beside_a_cached_one_of_another() {
    exits 0 script --world inward:planet --save old.inward <<<$'save\nwhere'
    local chunk
    chunk=$(sed -nE 's/.*true,"path":"([^"]*)_..._...".*/\1/p' out)
    printf "hash ${chunk}_%s\n" 030 040 050 060 070 >probes
    exits 0 script --save old.inward probes
    mv out first
    inward=$next
    export SECOND=planets
    exits 0 script --world inward:planet probes
    ! cmp -s out first || die "a new planet does not use the second version"
    exits 0 script --save old.inward probes
    cmp out first
}

test_releases_record_holds_beside_a_second_version_and_fails_if_the_first_changes() {
    cp "$release_record" r.record
    inward=$next
    export SECOND=seeds
    exits 0 verify check r.record --recorded-packs --strict
    # Giving it a new number does not excuse changing the old one.
    CHANGED=seeds exits 1 verify check r.record --recorded-packs
    has out "the native algorithm seeds changed under version 1"
    CHANGED=seeds exits 1 verify update r.record
    has err "nothing was updated"
    cmp r.record "$release_record"
}

test_update_moves_a_record_to_the_newest_versions() {
    write_pack
    exits 0 verify record r.record --pack mine --world mine:w --count 20
    inward=$next
    export SECOND=guests
    exits 0 verify check r.record --pack mine
    has out "the native algorithm guests went from version 1 to 2"
    exits 0 verify update r.record --pack mine
    has r.record "algorithm guests 2"
    exits 0 verify check r.record --pack mine
    inward=$this
    exits 3 verify check r.record --pack mine
    has err "no version 2 of the algorithm 'guests'"
}

test_parcel_and_address_keep_their_versions_in_a_later_release() {
    write_pack
    local world=(--pack mine --world mine:w)
    exits 0 script "${world[@]}" <<<$'set 555 mine:all\ncarry copy 555\ncarry export gift\naddress'
    local address
    address=$(sed -nE 's/.*"address":"([^"]*)".*/\1/p' out)
    exits 0 script "${world[@]}" <<<$'set 555 mine:all\nhash 555\nhash 555_0f2_808_010'
    tail -n 2 out >first
    inward=$next
    for algorithm in seeds heightmaps; do
        export SECOND=$algorithm
        exits 0 script "${world[@]}" <<<$'carry import gift\ncarry put 111\nhash 111\nhash 111_0f2_808_010'
        tail -n 2 out | cmp - first
        exits 1 script "${world[@]}" <<<"visit $address"
        has out "another version of the algorithm '$algorithm'"
        exits 0 script --pack mine --seed "$address" <<<$'set 555 mine:all\nhash 555\nhash 555_0f2_808_010'
        tail -n 2 out | cmp - first
    done
}

test_address_under_other_packs_is_refused_by_name() {
    write_pack
    exits 0 script --pack mine --world inward:flat <<<address
    local address
    address=$(sed -nE 's/.*"address":"([^"]*)".*/\1/p' out)
    exits 1 script --world inward:flat <<<"visit $address"
    has out "it needs the pack 'mine'"
    exits 1 script --seed "$address" </dev/null
    has err "it needs the pack 'mine'"

    sed -i 's/$/\r/' mine/all.lua
    exits 0 script --pack mine --seed "$address" <<<address
    has out "$address"
    echo '-- a comment' >>mine/all.lua
    exits 1 script --pack mine --seed "$address" </dev/null
    has err "another edition of the pack 'mine'"
}

test_first_releases_address_works_only_on_its_ground() {
    local sample=$tests/changes/storage/samples/format-1-survival address
    address=$(sed -nE 's/.*"address":"([^"]*)".*/\1/p' "$sample.replies" | head -n 1)
    cp "$sample.inward" a.inward
    exits 0 script --save a.inward <<<"save"$'\n'"load"$'\n'"visit $address"

    exits 0 save unpack a.inward loose
    exits 0 script --pack loose/packs/inward --seed "$address" <<<"visit $address"
    has out "does not name its packs"
    echo '-- a later edition' >>loose/packs/inward/interiors/stone.lua
    exits 1 script --pack loose/packs/inward --seed "$address" </dev/null
    has err "another edition of the pack 'inward'"

    # The first release had no way to say that its built-in pack was an edited one.
    exits 0 save upgrade a.inward kept.inward --pack loose/packs/inward
    exits 0 script --save kept.inward <<<"visit $address"
    exits 0 save upgrade a.inward renewed.inward --pack loose/packs/inward --interiors
    exits 1 script --save renewed.inward <<<"visit $address"
}

test_first_releases_parcel_imports_under_other_packs() {
    local sample=$tests/changes/storage/samples/format-1-survival
    cp "$sample.inward" a.inward
    exits 0 script --save a.inward <<<$'mode creative\ncarry put 111\nhash 111\nhash 111_777\nhash 111_777_888'
    tail -n 3 out >first
    cp -r "$tests/../res/packs/inward" later
    for script in later/interiors/*.lua; do
        echo 'return function(chunk) chunk:fill("inward:gold") end' >"$script"
    done
    exits 0 script --pack later --world inward:flat \
        <<<"carry import $sample.inward"$'\ncarry put 222\nhash 222\nhash 222_777\nhash 222_777_888'
    tail -n 3 out | cmp - first
}

test_exported_parcel_imports_by_the_name_that_is_printed() {
    install_copy
    exits 0 script --world inward:flat <<<$'set 111 inward:black_hole\ncarry copy 111\ncarry export'
    has out 'export/black-hole-1.inward"'
    exits 0 script --world inward:flat <<<"carry import black-hole-1.inward"
}

run_case
