#!/usr/bin/env bash
# Measures every timing target, beside bench/baseline where there is one to compare. Run it on an idle machine.
# Name some parts to run only those.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/tools.sh
need_node_packages

need_release() {
  need_chromium
  need_build
}

bench_tick() { node bench/tick.mjs; }

bench_frames() {
  need_release
  node bench/frames.js
}

bench_waits() {
  need_release
  node bench/waits.js
}

bench_memory() {
  need_release
  node bench/memory.js
}

bench_verify() {
  go test ./internal/match -run '^$' -bench 'Verify|Save' -benchtime 5s
  PATH="$(go env GOROOT)/lib/wasm:$PATH" GOOS=js GOARCH=wasm go test ./internal/match -run '^$' -bench 'Verify|Save' -benchtime 5s
  scripts/build.sh --worker
  go test ./e2e/api -run '^$' -bench Submitting -benchtime 5x
  go test ./e2e/api -run '^$' -bench Submitting -benchtime 5x -worker
}

bench_server() { scripts/soak.sh load; }

bench_commands() {
  local scratch TIMEFORMAT='  %2R s'
  scratch=$(mktemp -d)
  timed() {
    echo "${*//$scratch\//}"
    time "$@" >/dev/null 2>&1
  }
  go build -o "$scratch/sim" ./cmd/sim
  timed "$scratch/sim" bench
  timed "$scratch/sim" play --seed 101 --seconds 120 --out "$scratch/run.bloom"
  timed "$scratch/sim" verify "$scratch/run.bloom"
  timed "$scratch/sim" league
  timed scripts/build.sh --quick
  timed scripts/build.sh
  # What the first `go run` does: build the server, which then compiles game.wasm.
  timed env GOCACHE="$scratch/cache" go run ./cmd/slitherbloom site --brotli=false "$scratch/site"
  rm -rf "$scratch"
}

run_parts bench "tick frames waits memory verify server commands" "$@"
