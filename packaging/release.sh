#!/bin/bash
# packaging/release.sh [linux|windows]...
#
# Builds the files of a release into build/dist/. Each runs where it is unpacked, and has the licences
# of what it bundles. The Linux one needs a C library as new as that of the system that built it.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=cmake/packages.sh
source cmake/packages.sh

name=inward-$(sed -n 's/^project(Inward VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
# Only headers of these are used, so no library leads to them.
header_packages=(libboost1.*-dev libcli11-dev libglm-dev libimgui-dev libstb-dev libtomlplusplus-dev
    libxxhash-dev nlohmann-json3-dev fonts-dejavu-core)
# The graphics driver loads these too, and must find the versions that it was built for.
of_the_system='^lib(c|m|dl|pthread|gcc_s|stdc\+\+|E?GL|GLX|GLdispatch|X11|Xau|Xdmcp|xcb|bsd|md|expat|lzma|udev|z|zstd)\.so'

# add_licences FOLDER PACKAGE...
add_licences() {
    # shellcheck disable=SC2016
    for package in $(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${@:2}" | sed -n 's/^installed //p'); do
        cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
    done
}

# begin FOLDER: with all that is the same on every system.
begin() {
    rm -rf "$1"
    mkdir -p "$1"/{fonts,licences}
    cp -r res docs examples README.md CHANGELOG.md CREDITS.md LICENSE "$1"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$1/fonts"
    # Debian's notices point to these.
    cp -rL /usr/share/common-licenses "$1/licences"
    add_licences "$1" "${header_packages[@]}"
}

make_linux() {
    local folder=build/dist/linux/$name library path
    ./run build
    begin "$folder"
    mkdir "$folder/lib"
    install -s build/release/inward{,-bench} "$folder"
    ldd "$folder/inward" | while read -r library _ path _; do
        [[ $path = /* && ! $library =~ $of_the_system ]] || continue
        cp -L "$path" "$folder/lib/$library"
        add_licences "$folder" "$(dpkg-query -S "*/$(basename "$(realpath "$path")")" | sed '1!d; s/:.*//')"
    done
    # Unlike a run path, this holds for the libraries' own libraries too.
    # shellcheck disable=SC2016
    patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$folder"/inward{,-bench}
    tar -C "$folder/.." --owner=0 --group=0 -caf "build/dist/$name-linux-$(uname -m).tar.xz" "$name"
}

make_windows() {
    local folder=build/dist/windows/$name
    install_packages "${build_packages[@]}" "${windows_packages[@]}"
    cmake/windows/sysroot.sh
    cmake --preset windows --log-level=WARNING >/dev/null
    cmake --build build/windows --parallel "$(nproc)" --target inward inward_bench
    begin "$folder"
    install -s --strip-program x86_64-w64-mingw32-strip build/windows/inward{,-bench}.exe "$folder"
    cp build/windows-sysroot/licences/* "$folder/licences"
    add_licences "$folder" gcc-mingw-w64-base libutfcpp-dev libz-mingw-w64-dev mingw-w64-common
    rm -f "build/dist/$name-windows.zip"
    (cd "$folder/.." && zip -qr "../$name-windows.zip" "$name")
}

install_packages "${release_packages[@]}"
[ $# -gt 0 ] || set -- linux windows
for system in "$@"; do
    "make_$system"
done
ls build/dist/"$name"-*
