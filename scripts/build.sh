#!/usr/bin/env bash
# Builds the page, the release binary and the Worker. It needs only Go.
#
#   web/game.wasm      and web/release.js, after which web/ plays from any static server
#   dist/site/         the same page, with the headers for Cloudflare
#   worker/build/      the Worker's Go program
#   dist/slitherbloom  one binary with the page inside; GOOS and GOARCH choose its platform
#
# --quick leaves out the Brotli copy of game.wasm, which takes half a minute; the binary then sends gzip.
# --worker also leaves out the binary.
set -euo pipefail
cd "$(dirname "$0")/.."

case "$*" in
'') brotli=true ;;
--quick | --worker) brotli=false ;;
*)
  echo "Usage: scripts/build.sh [--quick | --worker]" >&2
  exit 2
  ;;
esac

rm -rf dist/site
GOOS='' GOARCH='' go run ./cmd/slitherbloom site --brotli=$brotli dist/site
cp dist/site/game.wasm dist/site/wasm_exec.js dist/site/release.js web/

mkdir -p worker/build
{ echo '// @ts-nocheck' && cat dist/site/wasm_exec.js; } >worker/build/wasm_exec.js
GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o worker/build/board.wasm ./worker

if [ "$*" != --worker ]; then
  CGO_ENABLED=0 go build -tags release -trimpath -buildvcs=false -ldflags='-s -w' -o dist/ ./cmd/slitherbloom
fi
