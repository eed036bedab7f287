#!/usr/bin/env bash
# The long runs that CI leaves out. Name some parts to run only those.
# SUBMISSIONS may name a folder of runs played in a browser, and FUZZTIME is the time for each fuzz target.
# MONKEY_SECONDS is how long the monkey plays, and MONKEY_SEED is its first seed.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/tools.sh

long_api_tests='Mutated|Flood|NoGenuineRun|LongRun|LargeBoard'
submissions=${SUBMISSIONS:+$(realpath "$SUBMISSIONS")}

soak_native() {
  go test ./e2e/api -count=1 -timeout 30m -v -run "$long_api_tests|Killing" -soak -submissions "$submissions"
}

soak_worker() {
  scripts/build.sh --worker
  go test ./e2e/api -count=1 -timeout 30m -v -run "$long_api_tests" -soak -submissions "$submissions" -worker
}

soak_load() {
  go test ./internal/board/store -run '^$' -bench AMillionEntries -benchtime 3s
  go test ./e2e/api -run '^$' -bench TopPageOverHTTP -benchtime 5s -soak
}

soak_rooms() {
  scripts/load-rooms.sh native
  scripts/load-rooms.sh worker
}

soak_monkey() {
  need_chromium
  MONKEY_SECONDS=${MONKEY_SECONDS:-1800} browser_tests e2e/monkey.test.js
}

soak_seeds() {
  go test ./internal/match -count=1 -timeout 60m -run KeepsTheWorldsInvariants -seeds 1000
}

soak_platforms() {
  scripts/build.sh --all
}

# Each fuzzing process may have 1 GiB, so an input that reserves more crashes it, and is kept as a failing case.
# The limit is on data, as Go reserves far more address space than it uses.
# By default Go spends a minute shrinking each new input, which leaves a target with large inputs no time to search.
soak_fuzz() {
  need_system prlimit util-linux
  local package target
  for package in $(go list ./...); do
    for target in $(go test "$package" -list '^Fuzz' | grep '^Fuzz'); do
      go test "$package" -run '^$' -fuzz "^$target\$" -fuzztime "${FUZZTIME:-10m}" -fuzzminimizetime 200x \
        -exec "prlimit --data=$((1 << 30))"
    done
  done
}

run_parts soak "$(compgen -A function soak_ | cut -c6- | xargs)" "$@"
