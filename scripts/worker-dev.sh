#!/usr/bin/env bash
# Runs the Worker and the page on this machine, in Cloudflare's own runtime. Run scripts/build.sh first.
# Further options go to `wrangler dev`, such as --var SLITHERBLOOM_VERIFY:false.
set -euo pipefail
if [ $# -lt 2 ]; then
  echo "Usage: scripts/worker-dev.sh PORT STATE_FOLDER [OPTION...]" >&2
  exit 2
fi
port=$1
mkdir -p "$2"
state=$(cd "$2" && pwd)
shift 2
cd "$(dirname "$0")/.."
. scripts/tools.sh
if [ ! -f worker/build/board.wasm ] || [ ! -d dist/site ]; then fail "Run scripts/build.sh --worker first."; fi
need_node_packages

local_options=(--config worker/wrangler.jsonc --local --persist-to "$state")
CI=1 wrangler d1 migrations apply DB "${local_options[@]}" >&2
exec wrangler dev "${local_options[@]}" --ip 127.0.0.1 --port "$port" --inspector-port 0 --show-interactive-dev-session=false "$@"
