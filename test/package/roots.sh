#!/bin/bash
# test/package/roots.sh archive|source [SUITE]...
#
# Tries Inward in bare roots of Debian 12 and 13, or of the suites named. It must run as root.
# Each is made anew in build/roots, and stays there to be looked into.
#   archive  the Linux archive in build/dist plays, saves and renders, with only OpenGL drivers
#   source   a clone passes ./run and ./run test, with nothing installed beforehand
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Runs a command in $root, from the same folder under /tmp. Its mounts end with it.
cat >inside <<'END'
#!/bin/bash
exec unshare --mount bash -ec '
    for folder in dev proc sys tmp; do mount --rbind "/$folder" "$root/$folder"; done
    exec chroot "$root" env --chdir="$PWD" "$@"' - "$@"
END
printf '#!/bin/bash\nexec %q /opt/inward/inward "$@"\n' "$work/inside" >inward
chmod +x inside inward

try_archive() {
    ./inside env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends libegl1 libgl1 libgl1-mesa-dri >/dev/null
    mkdir "$root/opt/inward"
    tar -C "$root/opt/inward" --strip-components 1 -xf "$checkout"/build/dist/inward-*-linux-*.tar.xz
    bash "$checkout/test/app/window_test.sh" "$work/inward" move_shrink_place_save_quit_and_see_the_block_again
    local view=(render --world inward:garden --size 320x180 --replace -o)
    XDG_CACHE_HOME=$work ./inward "${view[@]}" there.png
    "$checkout/build/release/inward" "${view[@]}" here.png
    # Each has its own Mesa, so they may differ by up to 2%.
    [[ $(compare -metric RMSE there.png here.png null: 2>&1 || true) =~ \((0|0\.0[01].*|.*e-.*)\) ]]
}

try_source() {
    git clone --quiet "$checkout" "$root/root/inward"
    ./inside env -i HOME=/root PATH=/usr/sbin:/usr/bin bash -ec 'cd ~/inward; ./run; ./run test'
}

step=$1
shift
[ $# -gt 0 ] || set -- bookworm trixie
for suite in "$@"; do
    echo "$suite: $step"
    export root=$checkout/build/roots/$suite-$step
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    debootstrap --variant=minbase "$suite" "$root" >/dev/null
    "try_$step"
done
