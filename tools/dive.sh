#!/bin/bash
# Makes docs/dive.webp: Z held from the start, with no steering. It needs img2webp.
set -euo pipefail
cd "$(dirname "$0")/.."
pictures=$(mktemp -d)
trap 'rm -rf "$pictures"' EXIT

for frame in {100..239}; do
    printf '%s\n' settle "screenshot $pictures/$frame.png 640x360" "hold shrink 3"
done | "${1:-./run}" script --quality medium >/dev/null
img2webp -lossy -q 55 -d 66 "$pictures"/*.png -o docs/dive.webp
