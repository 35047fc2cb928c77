#!/bin/bash
# shellcheck source=test/app/windowed.sh
source "$(dirname "$0")/windowed.sh"

# Writes each example in the docs that begins with its file's name. Those of one file are joined.
extract_examples() {
    awk '/^```/ { file = ""; fenced = !fenced; first = 1; next }
         fenced && first && $2 ~ /^mine\// { file = $2; system("mkdir -p $(dirname " file ")") }
         { first = 0 }
         file { print >>file }' "$tests"/../docs/*.md
}

test_every_example_in_the_docs_works() {
    extract_examples
    [ "$(find mine -type f | wc -l)" -ge 9 ] || die "too few examples were found"
    exits 0 pack check mine
    [ ! -s err ] || die "the examples give warnings"
    printf 'set 888 mine:orb\nlist 888\n' | exits 0 script --pack mine --world mine:dunes
    has out '"mine:orb"'
    exits 0 terrain --pack mine --generator mine:dunes
    has out inward:sand
}

test_a_new_packs_block_stands_near_the_start() {
    exits 0 pack new data/inward/packs/first-try
    exits 0 pack check data/inward/packs/first-try
    has out "first_try: no faults"
    exits 1 pack new data/inward/packs/first-try
    export XDG_DATA_HOME=$scratch/data

    echo where | exits 0 script --pack first_try
    local chunk
    chunk=$(sed -E 's/.*true,"path":"([^"]*)_..._...".*/\1/' out)
    local step x y z
    step=$(sed -E 's/.*_(...)_...","depth".*/\1/' out)
    for x in -1 0 1; do for y in -1 0; do for z in -1 0 1; do
        printf 'list %s_%x%x%x\n' "$chunk" $(((16#${step:0:1} + x) & 15)) \
            $(((16#${step:1:1} + y) & 15)) $(((16#${step:2:1} + z) & 15))
    done; done; done | exits 0 script --pack first_try
    has out '"first_try:lantern"'
}

test_a_faulty_pack_fails_its_check_and_prints() {
    exits 0 pack new mine
    echo 'return function(chunk) print("hello", 1 + 1) chunk:fill("mine:lantern") end' >mine/lantern.lua
    exits 1 pack check mine
    has err "mine/lantern.lua: no way in"
    printf 'set 888 mine:lantern\nhash 888\n' | exits 0 script --pack mine --world inward:garden
    has err "print: hello 2"
}

test_pack_check_reports_to_a_machine_and_tells_a_fault_from_a_failure_to_check() {
    exits 0 pack new mine
    printf '[plain]\ncolour = "#102030"\n' >>mine/blocks.toml
    exits 0 pack check mine
    has out "mine: no faults, 1 warning"
    has err "warning: mine/blocks.toml: mine:plain has no 'interior'"
    exits 0 pack check mine --json --junit report.xml
    [ "$(wc -l <out)" = 1 ] || die "expected one object"
    has out '"ok":true,"verdict":"warning"'
    has report.xml '<testcase name="block mine:lantern"'

    echo 'error("<broken> & gone")' >mine/lantern.lua
    exits 1 pack check mine --json --junit report.xml
    has out '"file":"mine/lantern.lua","line":1'
    has report.xml 'failures="1" errors="0"'
    has report.xml '&lt;broken&gt; &amp; gone'

    exits 3 pack check gone --json --junit report.xml
    has out '"verdict":"error"'
    has report.xml 'failures="0" errors="1"'
    exits 3 pack check mine --pack gone
    exits 3 pack check mine --junit mine/pack.toml
    has mine/pack.toml 'id = "mine"'
    exits 2 pack check mine --junit
}

test_every_command_that_loads_a_pack_names_what_it_ignores() {
    install_copy
    exits 0 pack new mine
    touch mine/recipes.toml.txt
    exits 0 script --world inward:flat --save a.inward --record a.replay <<<save
    for line in "pack check mine" "script --pack mine --world inward:flat" \
        "terrain --pack mine --generator inward:flat" "save upgrade a.inward b.inward --pack mine" \
        "render --pack mine --block mine:lantern --size 8x8 -o a.png" \
        "verify record a.record --pack mine --world inward:flat --count 1"; do
        read -ra words <<<"$line"
        exits 0 "${words[@]}" </dev/null
        has err "warning: mine/recipes.toml.txt: nothing reads this file; did you mean 'recipes.toml'?"
    done
    exits 0 script --world inward:flat <<<"world new hut 1 creative inward:flat mine"
    has out '"warnings":["mine/recipes.toml.txt: nothing reads'
}

# Problems are the only red text, and the flat world has no red.
shows_a_warning() {
    import -window root -depth 8 miff:- |
        convert - -fuzz 12% -fill black +opaque '#ff8a78' -format '%[fx:int(maxima.r+0.5)]' info: | grep -q 1
}

test_the_window_shows_what_a_pack_ignores() {
    exits 0 pack new mine
    touch mine/recipes.toml.txt
    start_display
    start_window "$save" --world inward:flat --pack mine
    eventually shows_a_warning
}

test_render_shows_a_block_whole_and_cut_open() {
    exits 0 render --block inward:geode --size 96x48 -o geode.png
    exits 0 render --block inward:leaf --size 96x48 -o leaf.png
    ! cmp -s geode.png leaf.png || die "two types look the same"
    exits 1 render --block inward:nothing -o x.png
    has err "unknown block"
    exits 2 render --block inward:leaf --at 888 -o x.png
}

test_the_stubs_declare_every_method_that_the_reference_lists() {
    local method count=0
    exits 0 pack new mine
    while read -r method; do
        grep -qF ":${method#*:}" <(grep -hi "^function [a-z]*${method%:*}:" mine/.lua/*) || die "no stub for $method"
        count=$((count + 1))
    done < <(grep -ohE '(chunk|block|world|creature):[a-z_]+\(' "$tests"/../docs/{lua,behaviours,creatures}.md | sort -u)
    [ "$count" -ge 80 ] || die "only $count methods were found"
}

test_strict_check_fails_on_a_misspelt_pack_in_a_blocks_name() {
    exits 0 pack new mine
    exits 0 pack check mine --strict
    sed -i '1i local rare = "inwrad:lamp"' mine/lantern.lua
    exits 0 pack check mine
    has err "lantern.lua:1: 'inwrad:lamp' looks like a block"
    exits 1 pack check mine --strict
}

run_case
