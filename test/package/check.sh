#!/bin/bash
# Installs a clone of what is committed, both by CMake and as packages. Then deletes the clone, and
# uses each copy from another folder.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"
unset INWARD_RES

build_and_install() {
    git clone --quiet "file://$checkout" clone
    cmake -S clone --preset release -DBUILD_TESTING=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        --log-level=WARNING
    cmake --build clone/build/release --parallel "$(nproc)"
    cmake --install clone/build/release --prefix "$work/by cmake" >/dev/null
    cpack --config clone/build/release/CPackConfig.cmake -B packages
    mv clone/test tests
    rm -rf clone

    apt-get install --simulate --quiet ./packages/*.deb >/dev/null
    for package in packages/*.deb; do dpkg-deb --extract "$package" unpacked; done
}

listing() {
    find "$1" -printf '%p %s %T@\n' | sort
}

check_desktop_files() {
    desktop-file-validate "$1/share/applications/inward.desktop"
    test -s "$1/share/icons/hicolor/scalable/apps/inward.svg"
    MANWIDTH=80 man --warnings --local-file "$1/share/man/man6/inward.6" >manual 2>warnings
    diff /dev/null warnings
    subcommands=$("$1/bin/inward" --help | sed -n '/^Subcommands/,$s/^  \([a-z]*\) .*/\1/p')
    test -n "$subcommands"
    for subcommand in $subcommands; do
        grep -qE "^ {7}$subcommand\b" manual || { echo "the man page lacks $subcommand" && false; }
    done
}

check_program() {
    printf 'set 87a_8c5 inward:gold\nsave\n' | "$1/bin/inward" script --world inward:garden --name kept
    test -s "$XDG_DATA_HOME/inward/saves/kept.inward"
    echo 'get 87a_8c5' | "$1/bin/inward" script --name kept | grep inward:gold
    "$1/bin/inward" render --size 320x180 -o glade.png
    test "$(identify -format %k glade.png)" -gt 1000
    bash "$work/tests/app/window_test.sh" "$1/bin/inward" \
        move_shrink_place_save_quit_and_see_the_block_again
}

check_library() {
    cmake -S "$1/share/doc/inward/examples/lamp" -B example -G Ninja -DCMAKE_PREFIX_PATH="$1" \
        --log-level=WARNING
    cmake --build example
    example/lamp
    echo 'get 87a_8c5_888' | "$1/bin/inward" script --save lamp.inward | grep inward:lamp
}

build_and_install
export HOME=$work/home XDG_DATA_HOME=$work/home/data XDG_CACHE_HOME=$work/home/cache
for prefix in "$work/by cmake" "$work/unpacked/usr"; do
    # Root may write anyway, so the listing is what shows that nothing did.
    chmod -R a-w "$prefix"
    before=$(listing "$prefix")
    rm -rf "$HOME"
    mkdir "$HOME"
    cd "$(mktemp -d -p "$work")"
    check_desktop_files "$prefix"
    check_program "$prefix"
    check_library "$prefix"
    diff <(echo "$before") <(listing "$prefix")
done
