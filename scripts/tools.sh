# shellcheck shell=bash
# Sourced by the other scripts, from the repository's root. Each need_* function
# puts one tool on PATH, installing it first if it is missing.

tools_dir="${XDG_CACHE_HOME:-$HOME/.cache}/slitherbloom"

# Keeps wrangler from calling home or asking questions, so that it works offline.
export WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true
export WRANGLER_NO_SKILLS_UPDATE_PROMPTS=true CLOUDFLARE_CF_FETCH_ENABLED=false DO_NOT_TRACK=1
export X_LOCAL_EXPLORER=false X_LOCAL_OBSERVABILITY=false

fail() {
  echo "$*" >&2
  exit 1
}

# run_parts PREFIX "ALL PARTS" [PART...] calls the function PREFIX_PART for each part named, or for all of them.
run_parts() {
  local prefix=$1 all=$2 parts part began
  shift 2
  read -ra parts <<<"${*:-$all}"
  for part in "${parts[@]}"; do
    [[ " $all " == *" $part "* ]] || fail "There is no part \"$part\". The parts are: $all."
    echo "== $part"
    began=$SECONDS
    "${prefix}_$part"
    echo "== $part took $((SECONDS - began)) s"
  done
}

# need_system COMMAND DEBIAN_PACKAGE...
need_system() {
  local name=$1 as_root=()
  shift
  command -v "$name" >/dev/null && return
  command -v apt-get >/dev/null || fail "Install $name (on Debian: $*), then run this again."
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# install_from_conda FOLDER NAME PACKAGE is for what Debian lacks.
install_from_conda() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "Install $2 (or micromamba, which can fetch it), then run this again."
  echo "Installing $2 in $tools_dir"
  "$conda" create -y -q -p "$tools_dir/$1" -c conda-forge "$3" >/dev/null
  hash -r
}

# need_conda COMMAND, where conda-forge's package has the command's name.
need_conda() {
  PATH="$tools_dir/$1/bin:$PATH"
  command -v "$1" >/dev/null || install_from_conda "$1" "$1" "$1"
}

node_is_recent() {
  command -v node >/dev/null && [ "$(node -p 'parseInt(process.versions.node)')" -ge 26 ]
}

# Debian's Node.js is too old.
need_node() {
  node_is_recent && return
  PATH="$tools_dir/node/bin:$PATH"
  node_is_recent && return
  install_from_conda node "Node.js 26 or later" nodejs=26
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
  PATH="$PWD/node_modules/.bin:$PATH"
}

# Built here, because it reads no Go that is newer than the one it was built with.
need_golangci_lint() {
  local version=v2.16.0 folder
  folder="$tools_dir/golangci-lint-$version-$(go env GOVERSION)"
  PATH="$folder:$PATH"
  [ -x "$folder/golangci-lint" ] && return
  echo "Installing golangci-lint in $tools_dir"
  GOBIN=$folder go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$version"
}

need_qemu() { [ "$(uname)" != Linux ] || need_system qemu-aarch64 qemu-user; }

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || need_system chromium chromium fonts-noto-cjk fonts-noto-color-emoji
}

need_engines() {
  need_system Xvfb xvfb libgl1-mesa-dri libegl1 libgles2
  command -v firefox >/dev/null || need_system firefox-esr firefox-esr
  need_system WebKitWebDriver webkit2gtk-driver
  need_conda geckodriver
}

# need_build builds the game, once for all the parts of a script.
need_build() {
  [ -n "${game_is_built:-}" ] || scripts/build.sh
  game_is_built=yes
}

# browser_tests FILE...
browser_tests() {
  need_node_packages
  need_build
  node --test --test-concurrency=2 --test-reporter=spec "$@"
}
