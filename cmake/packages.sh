# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that Inward needs, and how ./run and .ci/ install them.

headless_libraries=(
    libassimp-dev libboost-dev libboost-test-dev libglm-dev libhwy-dev liblz4-dev libluajit-5.1-dev
    libpng-dev libsqlite3-dev libstb-dev libtiff-dev libtomlplusplus-dev libxxhash-dev
    nlohmann-json3-dev zlib1g-dev
)
headless_packages=(g++ cmake ninja-build pkg-config "${headless_libraries[@]}")
build_packages=(
    "${headless_packages[@]}"
    libcli11-dev libegl-dev libfontconfig-dev libgl-dev libglew-dev libimgui-dev libopenal-dev
    libopengl-dev libsfml-dev libx11-dev libxi-dev
    libegl-mesa0 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core ffmpeg
)
test_packages=(imagemagick openbox x11-xkb-utils xdotool xvfb)
lint_packages=(clang-format clang-tidy glslang-tools lua-check shellcheck)
packaging_packages=(desktop-file-utils dpkg-dev file git man-db)
b2_packages=(libboost-tools-dev)
clang_packages=(clang libclang-rt-14-dev)
aarch64_packages=(g++-aarch64-linux-gnu qemu-user)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Inward needs your system's versions of: $*" >&2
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
