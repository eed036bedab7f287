#!/usr/bin/env bash
# Starts a server on loopback, fills its rooms with steering clients, prints the figures and stops.
#
#   native  1,000 clients: 500 in one public room, and 500 in private rooms of 23
#   worker  50 clients in one Durable Object, in local workerd
#
# It fails if a client is lost, under 99% of a room's ticks are on time, or the native server's memory keeps growing.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/tools.sh

host=${1:-} span=${2:-10m}
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server"; } 2>/dev/null || true; rm -rf "$scratch"' EXIT

case $host in
native)
  go build -o "$scratch/" ./cmd/slitherbloom
  "$scratch/slitherbloom" --addr 127.0.0.1:0 --db "$scratch/board.db" --room-seats 500 --room-connections 2000 >"$scratch/log" 2>&1 &
  server=$!
  load=(--public 500 --private 500 --pid "$server")
  ;;
worker)
  scripts/build.sh --worker
  scripts/worker-dev.sh 0 "$scratch" --var SLITHERBLOOM_ROOMS:true --var SLITHERBLOOM_ROOM_SEATS:50 >"$scratch/log" 2>&1 &
  server=$!
  load=(--public 50 --private 0)
  ;;
*) fail "Usage: scripts/load-rooms.sh native|worker [DURATION, by default 10m]" ;;
esac
go build -o "$scratch/" ./bench/roomload

until port=$(grep -Eo '(is at|Ready on) http://127\.0\.0\.1:[0-9]+' "$scratch/log" | grep -Eo '[0-9]+$'); do
  kill -0 "$server" 2>/dev/null || fail "The server did not start: $(cat "$scratch/log")"
  sleep 0.2
done
"$scratch/roomload" --port "$port" --for "$span" "${load[@]}"
