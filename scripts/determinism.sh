#!/usr/bin/env bash
# Checks that the pinned recording, save and rules version give the same hashes on every kind of machine.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/tools.sh
. scripts/tools.sh
need_node

# pinned NAME GO_TEST_EXEC VARIABLE=VALUE...
pinned() {
  local name=$1 runner=$2 output
  shift 2
  if ! output=$(env CGO_ENABLED=0 "$@" go test -count=1 -v -run '^TestPinned' -exec "$runner" ./internal/match 2>&1) ||
    ! grep -q '^--- PASS' <<<"$output"; then
    fail "$output"$'\n'"The pins fail $name."
  fi
  echo "The pins hold $name."
}

pinned natively env
if [ "$(go env GOHOSTOS)" = linux ]; then
  need_qemu
  # Compilers fuse multiplications and additions on these two, which would change any floating-point rule.
  if grep -qw avx2 /proc/cpuinfo; then amd64='env'; else amd64='qemu-x86_64 -cpu max'; fi
  pinned "with GOAMD64=v3" "$amd64" GOARCH=amd64 GOAMD64=v3
  pinned "on arm64, under qemu-user" qemu-aarch64 GOARCH=arm64
else
  echo "Not checked, because qemu-user needs Linux: GOAMD64=v3 and arm64." >&2
fi
# Go's wasm has room for only 8 KB of environment.
pinned "as wasm, in Node" "env -i '$(command -v node)' --stack-size=8192 '$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" GOOS=js GOARCH=wasm
