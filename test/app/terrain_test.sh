#!/bin/bash
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

test_terrain_prints_a_column_and_draws_a_map() {
    exits 0 terrain --generator inward:classic --seed=-1 --chunk=-3,60000000
    [ "$(grep -o '"\(core\|inward\):[a-z]*"' out | wc -l)" = $((65536 + 1)) ] || die "not 65,536 blocks"
    [ "$(grep -oE '"(desert|forest|grassland|snow)"' out | wc -l)" = 256 ] || die "not 256 biomes"
    grep -qE '"heights":\[([0-9]+,){255}[0-9]+\]' out || die "not 256 heights"
    exits 0 terrain --generator inward:highlands --map map.png --size 100 --scale 40
    [ "$(identify -format '%wx%h' map.png)" = 100x100 ] || die "the map has the wrong size"
    [ "$(identify -format '%k' map.png)" -gt 200 ] || die "the map is flat"
    exits 1 terrain --generator inward:none
    has err "the generators are inward:classic, inward:desert, inward:flat"
    exits 2 terrain --generator inward:classic --chunk 1
}

test_scripts_write_files_under_terrain_and_never_in_play() {
    install_copy
    mkdir -p mine/generators/land.files mine/items
    printf '\xef\xbb\xbf{"id": "mine"}\r\n' >mine/package.json
    printf '\xef\xbb\xbfsea-level = 3\r\n' >mine/generators/land.toml
    printf '[a]\r\nlayers = [{height = -1, block = "inward:stone"}]\r\n' >mine/generators/land.files/biomes.toml
    printf '\xef\xbb\xbfHeightmap(3, 2):dump("export:test.png") print("hello")\r\n' >mine/generators/land.files/script.lua
    echo '{}' >mine/items/hat.json
    echo "get 808_000_000" | exits 0 script --pack mine --world mine:land
    has out inward:stone
    has err "skips: items (1)"
    [ ! -e data/inward/export ] || die "play wrote a file"
    exits 0 terrain --pack mine --generator mine:land
    has err "print: hello"
    exits 0 script --world inward:garden <<<"lua print(6 * 7)"
    has err "print: 42"
    [ "$(identify -format '%wx%h' data/inward/export/test.png)" = 3x2 ] || die "there is no dump"
}

test_built_in_fragments_are_what_their_script_builds() {
    install_copy
    exits 0 script --world inward:garden "$tests/../tools/fragments.txt"
    for made in data/inward/export/*/fragments/*.vox; do
        kept=$tests/../res/packs/inward/generators/${made#data/inward/export/}
        cmp <(gzip -d <"$made") <(gzip -d <"$kept") || die "$kept is out of date"
    done
}

test_placed_fragment_replays_without_its_file() {
    install_copy
    printf '%s\n' "set 87a_000 inward:gold" "fragment.save 0 0 0 0 1 0 nugget" "fragment.crop nugget" \
        "fragment.place nugget 5 15 5 1" "get 87a_5f5" | exits 0 script --world inward:garden --record play.replay
    has out '"block":"inward:gold"'
    rm -r data
    exits 0 replay play.replay
    has out "3 commands match"
}

test_verify_blames_a_changed_generator() {
    cp -r "$tests/../res/packs/inward" pack
    exits 0 verify record land.record --pack pack --world inward:classic
    exits 0 verify check land.record --pack pack --shuffle 1
    sed -i 's/sea-level = 5/sea-level = 200/' pack/generators/classic.toml
    exits 1 verify check land.record --pack pack
    has out "generators/classic.toml changed"
}

run_case
