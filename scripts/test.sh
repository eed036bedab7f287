#!/usr/bin/env bash
# Runs the linters and every test, installing what it lacks. Name some parts to run only those.
set -euo pipefail
shopt -s extglob
cd "$(dirname "$0")/.."
. scripts/tools.sh

# As in scripts/build.sh, so that each package is compiled once for linting, testing and building.
export CGO_ENABLED=0 GOFLAGS=-trimpath

need_linters() {
  need_golangci_lint
  need_node_packages
  need_system shellcheck shellcheck
  need_conda actionlint
}

check_lint() {
  need_linters
  golangci-lint run --build-tags wrangler
  GOOS=js GOARCH=wasm golangci-lint run ./cmd/wasm ./cmd/sim ./worker ./internal/ui ./internal/browser
  shellcheck -x scripts/*.sh .ci/run
  actionlint
  biome ci --error-on-warnings
  local project
  for project in types/tsconfig.*.json worker; do tsc -p "$project"; done
}

check_go() {
  go test ./...
}

check_race() {
  CGO_ENABLED=1 go test -race ./internal/room/... ./internal/server
}

check_determinism() {
  scripts/determinism.sh
}

check_worker() {
  need_node_packages
  need_build
  go test -count=1 ./e2e/api -worker
}

check_deploy() {
  need_node_packages
  go test -count=1 -tags wrangler ./e2e/deploy
}

check_browser() {
  need_chromium
  browser_tests e2e/!(engines|installs).test.js
}

check_engines() {
  need_engines
  browser_tests e2e/engines.test.js
}

check_installs() {
  need_chromium
  browser_tests e2e/installs.test.js
}

checks() { run_parts check "lint go race determinism worker deploy browser engines installs" "$@"; }

# beside COMMAND FOREGROUND... runs two things at once, and prints the first one's output after the second's.
beside() {
  local log job
  log=$(mktemp)
  "$1" >"$log" 2>&1 &
  job=$!
  trap wait EXIT # if the second fails, the first still ends by itself
  "${@:2}"
  wait "$job" || fail "$(cat "$log")"
  cat "$log"
  rm "$log"
}

need_browsers() {
  need_chromium
  need_engines
}

# Brotli, apt and wrangler each keep at most one processor busy, so a full run gives each of them company.
while_building() {
  need_browsers
  checks determinism
}

worker_checks() { checks worker; }

deploy_checks() { checks deploy; }

if [ $# -gt 0 ]; then
  checks "$@"
else
  need_linters
  need_qemu
  beside while_building need_build
  beside worker_checks checks lint go
  beside deploy_checks checks race # a deploy rebuilds the page, which every other part reads
  need_browsers # again, for this shell's PATH
  echo "== browser, engines and installs"
  browser_tests e2e/*.test.js
fi
