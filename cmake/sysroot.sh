#!/bin/bash
# cmake/sysroot.sh [FOLDER]
#
# Unpacks the arm64 builds of the headless modules' libraries into a folder, unless it is up to date.
# Some cannot be installed beside their amd64 twins, so apt runs with a state of its own: it reads
# the system's sources, changes nothing there, and needs no root.
set -euo pipefail

checkout=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=cmake/packages.sh
source "$checkout/cmake/packages.sh"

sysroot=$(realpath -m "${1:-${INWARD_SYSROOT:-$checkout/build/aarch64-sysroot}}")
if [ -f "$sysroot/packages" ]; then
    [ "$(cat "$sysroot/packages")" != "${headless_libraries[*]}" ] || exit 0
elif [ -e "$sysroot" ]; then
    echo "$sysroot exists, and is not a sysroot made by $0" >&2
    exit 1
fi

mkdir -p "$(dirname "$sysroot")"
work=$(mktemp -d "$sysroot.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/archives/partial" "$work/root"
touch "$work/status"
cat >"$work/apt.conf" <<END
#clear APT::Architectures;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
APT::Architecture "arm64";
APT::Architectures { "arm64"; };
APT::Sandbox::User "$(id -un)";
Dir::Cache "$work";
Dir::State "$work";
Dir::State::status "$work/status";
END

echo "Unpacking for arm64: ${headless_libraries[*]}" >&2
apt-get -c "$work/apt.conf" -qq update
apt-get -c "$work/apt.conf" -qq install --download-only --no-install-recommends \
    "${headless_libraries[@]}"
for package in "$work"/archives/*.deb; do
    dpkg-deb -x "$package" "$work/root"
done

# The cross compiler has the C library's headers too, and two versions of them do not mix.
dpkg-deb --fsys-tarfile "$work"/archives/libc6-dev_*.deb | tar --list |
    grep '^\./usr/include/.*[^/]$' | (cd "$work/root" && xargs rm)

# An absolute link would lead out of the sysroot.
find "$work/root" -type l -lname '/*' -print0 | while read -r -d '' link; do
    ln -sfnr "$work/root$(readlink "$link")" "$link"
done

echo "${headless_libraries[*]}" >"$work/root/packages"
rm -rf "$sysroot"
mv "$work/root" "$sysroot"
