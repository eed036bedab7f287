#!/usr/bin/env bash
# Makes docs/pictures, the link preview and the icons again.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/tools.sh
need_node_packages
need_chromium
# Android's font, which the page names.
[ -n "$(fc-list Roboto)" ] || echo "Roboto is not installed (on Debian: fonts-roboto-unhinted), so the text will be in another font." >&2
scripts/build.sh --quick
node scripts/pictures.js
