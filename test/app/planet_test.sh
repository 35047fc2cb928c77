#!/bin/bash
# `inward planet`, and heightmaps as worlds.
# shellcheck source=test/app/harness.sh
source "$(dirname "$0")/harness.sh"

test_planet_writes_its_heightmap_and_stages() {
    exits 0 planet --size 64 --seed 3 --out a/b
    has err "50% eroding"
    has a/b/planet.json '"sea_level": 32768'
    has a/b/planet.json '"metres_per_unit": 0.3125'
    # 64 by 64, of 16 bits, grey.
    od -An -tx1 -j16 -N10 a/b/height.png >header
    has header "00 00 00 40 00 00 00 40 10 00"
    for stage in 1 2 3 4 5 6 7; do
        ls a/b/$stage-*.png >/dev/null
    done
    exits 0 planet --size 64 --seed 3 --threads 1 --out c
    diff -r a/b c
    exits 0 planet --size 64 --seed 4 --out c
    for picture in height.png 1-coastline.png; do
        ! cmp -s "a/b/$picture" "c/$picture" || die "two seeds gave one $picture"
    done

    for size in 63 2049 99999999999999999999 -5 big; do
        exits 2 planet --size "$size" --out d
        has err "from 64 to 2048"
    done
    [ ! -e d ] || die "a refused size made a folder"
    exits 1 planet --size 64 --out header/e
    has err "header/e"
}

test_a_heightmap_is_played_and_its_save_needs_no_picture() {
    exits 0 planet --size 64 --out map
    printf 'where\nhash 828_848\nhash 525_838\nsave\n' >commands
    exits 0 script commands --heightmap map/height.png --save game.inward
    head -n 3 out >first
    [ ! -s err ] || die "a planet's own files give a warning"
    exits 0 script --heightmap map/height.png --save game.inward </dev/null
    [ ! -s err ] || die "the save's own heightmap gives a warning"
    exits 0 script --heightmap map/height.png --world inward:flat </dev/null
    has err "the world is inward:flat, not the picture map/height.png"
    exits 1 planet --heightmap map/height.png --out map
    has err "would write over"
    exits 1 script commands --heightmap map/4-erosion.png
    has err "map/4-erosion.png: the pixel at 0,0 is coloured"
    exits 1 script commands --heightmap missing.png
    has err "missing.png"
    exits 2 script commands --heightmap map/planet.json
    rm -r map
    exits 0 script commands --save game.inward
    head -n 3 out | diff first -
}

run_case
