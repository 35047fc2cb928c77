#!/bin/bash
# Tries build/windows under Wine, beside build/release. With names of steps, only those.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
export WINEPREFIX=$checkout/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
unset DISPLAY
# It ends only what runs in this prefix.
trap 'wineserver -k || true; rm -rf "$work"' EXIT
cd "$work"

linux=$checkout/build/release/inward
windows=$work/inward
printf '#!/bin/bash\nexec wine %q "$@"\n' "$checkout/build/windows/inward.exe" >"$windows"
chmod +x "$windows"

step_tests() {
    ctest --test-dir "$checkout/build/windows" --parallel "$(nproc)" --output-on-failure --no-tests=error \
        --exclude-regex '^(render|app)/[^/]+$'
}

step_bits() {
    bash "$checkout/build/release/fingerprint.sh" --threads 1 >linux.txt
    bash "$checkout/build/windows/fingerprint.sh" --threads 8 | tr -d '\r' >windows.txt
    diff linux.txt windows.txt | sed -n 1,20p
    echo "$(wc -l <linux.txt) lines are the same"
}

step_kill() {
    bash "$checkout/test/app/save_test.sh" "$windows" kill_9_leaves_blocks_parcels_and_player_of_one_save
}

# Each system makes a save, and the other reads it, checks it and adds to it.
step_saves() {
    local name='мой мир 世界.inward' ask=$'where\nhash 7a3\nhash 7a3_221\nget 111\ninventory'
    for maker in "$linux" "$windows"; do
        rm -f "$name"
        "$maker" script --save "$name" <<<$'set 7a3_221_000 inward:lamp\ncarry copy 7a3\nhold shrink 90\nsave'
        for reader in "$windows" "$linux"; do
            "$reader" script --save "$name" <<<$'carry put 111\nsave'
            "$reader" save check "$name"
            diff <("$linux" script --save "$name" <<<"$ask") <("$windows" script --save "$name" <<<"$ask")
        done
    done >/dev/null
}

# Wine's desktop keeps the display that it began with, so this needs a new one.
step_window() {
    wineserver -k || true
    bash "$checkout/test/app/window_test.sh" "$windows" move_shrink_place_save_quit_and_see_the_block_again
}

mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot --init >/dev/null 2>&1
[ $# -gt 0 ] || set -- tests bits kill saves window
for step in "$@"; do
    echo "Wine: $step"
    "step_$step"
done
