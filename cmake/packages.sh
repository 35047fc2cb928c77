# shellcheck shell=bash disable=SC2034
# The Debian packages that Inward needs, and how ./run and .ci/ install them.

headless_libraries=(
    libassimp-dev libboost-dev libboost-test-dev libglm-dev libhwy-dev liblz4-dev libluajit-5.1-dev
    libpng-dev libsqlite3-dev libstb-dev libtiff-dev libtomlplusplus-dev libxxhash-dev
    nlohmann-json3-dev zlib1g-dev
)
headless_packages=(g++ cmake ninja-build pkg-config "${headless_libraries[@]}")
build_packages=(
    "${headless_packages[@]}"
    libcli11-dev libegl-dev libfontconfig-dev libgl-dev libglew-dev libimgui-dev libopenal-dev
    libsfml-dev libx11-dev libxi-dev
    libegl-mesa0 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core ffmpeg
)
test_packages=(imagemagick openbox x11-xkb-utils xdotool xvfb)
lint_packages=(clang-format clang-tidy glslang-tools lua-check shellcheck)
packaging_packages=(desktop-file-utils dpkg-dev file git man-db)
root_packages=(debootstrap git)
b2_packages=(libboost-tools-dev)
clang_packages=(clang libclang-rt-dev)
release_packages=(fonts-dejavu-core patchelf xz-utils zip)
windows_packages=(
    dpkg-dev g++-mingw-w64-x86-64-posix icoutils librsvg2-bin libutfcpp-dev libz-mingw-w64-dev make tcl
)
wine_packages=(wine wine64)
aarch64_packages=(g++-aarch64-linux-gnu qemu-user)

# What a system with no apt calls each thing that the build looks for, by the name that it is found under:
# a program, a header, or a pkg-config module. Then Fedora's package, and Arch's.
other_names='
program g++ gcc-c++ gcc
program cmake cmake cmake
program ninja ninja-build ninja
program pkg-config pkgconf-pkg-config pkgconf
header boost/version.hpp boost-devel boost
header CLI/CLI.hpp cli11-devel cli11
header glm/glm.hpp glm-devel glm
header nlohmann/json.hpp json-devel nlohmann-json
module assimp assimp-devel assimp
module egl mesa-libEGL-devel libglvnd
module fontconfig fontconfig-devel fontconfig
module glew glew-devel glew
module imgui imgui-devel imgui
module libhwy highway-devel highway
module liblz4 lz4-devel lz4
module libpng libpng-devel libpng
module libtiff-4 libtiff-devel libtiff
module libxxhash xxhash-devel xxhash
module luajit luajit-devel luajit
module sfml-audio SFML-devel sfml
module sqlite3 sqlite-devel sqlite
module stb stb_image-devel stb
module tomlplusplus tomlplusplus-devel tomlplusplus
module xi libXi-devel libxi
module zlib zlib-devel zlib'

name_what_is_missing() {
    local kind name fedora arch names=() for_dnf=() for_pacman=()
    while read -r kind name fedora arch; do
        case $kind in
        program) command -v "$name" ;;
        header) g++ -x c++ -M -include "$name" /dev/null ;;
        module) pkg-config --exists "$name" ;;
        esac >/dev/null 2>&1 && continue
        names+=("$name") for_dnf+=("$fedora") for_pacman+=("$arch")
    done <<<"$other_names"
    [ ${#names[@]} -gt 0 ] || return 0
    echo "Inward cannot be built without: ${names[*]}"
    if command -v dnf >/dev/null; then
        echo "Please run this first: sudo dnf install ${for_dnf[*]}"
    elif command -v pacman >/dev/null; then
        echo "Please run this first: sudo pacman -S --needed ${for_pacman[*]}"
    fi
    return 1
} >&2

install_packages() {
    if ! command -v apt-get >/dev/null; then
        name_what_is_missing
        return
    fi
    local missing=() as_root=() package
    local -A installed=()
    for package in $(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'); do
        installed[$package]=yes
    done
    for package in "$@"; do
        [ -n "${installed[$package]-}" ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" != 0 ]; then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "Please run this as root first: apt-get install ${missing[*]}" >&2
            return 1
        fi
    fi
    echo "Installing: ${missing[*]}" >&2
    {
        "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand."
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "${missing[@]}"
    } >&2 </dev/null
}
