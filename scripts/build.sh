#!/usr/bin/env bash
# Builds the page, the release binary and the Worker. It needs only Go.
#
#   web/game.wasm      and web/release.js, after which web/ plays from any static server
#   dist/site/         the same page, with the headers for Cloudflare
#   worker/build/      the Worker's Go program
#   dist/slitherbloom  one binary with the page inside; GOOS and GOARCH choose its platform
#
# --quick leaves out the Brotli copy of game.wasm, which takes up to a minute; the binary then sends gzip.
# --worker also leaves out the binary.
# --all makes dist/release/ instead of dist/slitherbloom: a binary each for Linux, macOS and Windows, on amd64 and arm64.
# VERSION is what `slitherbloom version` prints. By default it comes from git.
set -euo pipefail
cd "$(dirname "$0")/.."

case "$*" in
'' | --all) brotli=true ;;
--quick | --worker) brotli=false ;;
*)
  echo "Usage: scripts/build.sh [--quick | --worker | --all]" >&2
  exit 2
  ;;
esac

rm -rf dist/site
builder=$(mktemp -d)
trap 'rm -rf "$builder"' EXIT
GOOS='' GOARCH='' CGO_ENABLED=0 go build -trimpath -buildvcs=false -o "$builder/" ./cmd/slitherbloom
"$builder/slitherbloom" site --brotli=$brotli dist/site
cp dist/site/{game.wasm,wasm_exec.js,release.js,licences.txt} web/

mkdir -p worker/build
{ echo '// @ts-nocheck' && cat dist/site/wasm_exec.js; } >worker/build/wasm_exec.js
GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o worker/build/board.wasm ./worker

version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo unknown)}

# binary PATH builds for the platform that GOOS and GOARCH name. Each links its own set of modules.
binary() {
  "$builder/slitherbloom" licences >dist/licences.txt
  CGO_ENABLED=0 go build -tags release -trimpath -buildvcs=false -ldflags="-s -w -X 'main.version=$version'" \
    -o "$1$(go env GOEXE)" ./cmd/slitherbloom
}

case "$*" in
--worker) ;;
--all)
  rm -rf dist/release
  for platform in {linux,darwin,windows}-{amd64,arm64}; do
    GOOS=${platform%-*} GOARCH=${platform#*-} binary "dist/release/slitherbloom-$platform"
  done
  ;;
*) binary dist/slitherbloom ;;
esac
