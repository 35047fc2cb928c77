#!/bin/bash
# Makes docs/orbit.webp from the tour of the benchmark `orbit`. It needs img2webp.
set -euo pipefail
cd "$(dirname "$0")/.."
pictures=$(mktemp -d)
trap 'rm -rf "$pictures"' EXIT

"${1:-./run}" bench orbit --export "$pictures" --quality medium >/dev/null
img2webp -lossy -q 50 -d 80 "$pictures"/*.png -o docs/orbit.webp
