#!/usr/bin/env bash
# Runs the linters and every test, installing what it lacks. Name some parts to run only those.
set -euo pipefail
shopt -s extglob
cd "$(dirname "$0")/.."
. scripts/tools.sh

check_lint() {
  need_golangci_lint
  need_node_packages
  need_system shellcheck shellcheck
  golangci-lint run --build-tags wrangler
  GOOS=js GOARCH=wasm golangci-lint run ./cmd/wasm ./cmd/sim ./worker ./internal/ui ./internal/browser
  shellcheck -x scripts/*.sh .ci/run
  need_conda actionlint
  actionlint
  biome ci --error-on-warnings
  local project
  for project in types/tsconfig.*.json worker; do tsc -p "$project"; done
}

check_go() {
  go test ./...
  go test -race ./internal/room/... ./internal/server/...
}

check_determinism() {
  scripts/determinism.sh
}

check_worker() {
  need_node_packages
  scripts/build.sh --worker
  go test -count=1 ./e2e/api -worker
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

run_parts check "lint go determinism worker browser engines installs" "$@"
